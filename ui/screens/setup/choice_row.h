#pragma once

#include "ui/kit/pressable.h"

#include <QButtonGroup>

namespace gavestan {

/// A heading over a strip of options, each with a art, of which one is chosen.
class ChoiceRow : public Canvas {
    Q_OBJECT

public:
    struct Choice {
        QString name;
        Phrase label;
        QStringList arts;
    };

    /// `note` says what the chosen option means.
    ChoiceRow(Phrase heading, Phrase note, const std::vector<Choice>& choices, Canvas* canvas);

    void putAt(const QRectF& place);
    void showChosen(int choice);

signals:
    void chosen(int choice);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF strip() const;
    QRectF notePlace() const;

    Phrase m_heading;
    Phrase m_note;
    QButtonGroup m_options;
};

} // namespace gavestan
