#pragma once

#include "ui/words/phrase.h"

#include <QAbstractListModel>

#include <vector>

namespace gavestan {

/// The game so far, a sentence to a row, as a spectator saw it.
class LogModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    void reset(std::vector<Phrase> sentences);
    void append(const Phrase& sentence);
    void retranslate();

private:
    std::vector<Phrase> m_sentences;
};

} // namespace gavestan
