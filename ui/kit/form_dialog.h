#pragma once

#include "ui/kit/dialog.h"

#include <QBoxLayout>

namespace gavestan {

/// A dialog of rows, each with a title and its options. It is as high as its words need, and in a narrow
/// window the options go under their title.
class FormDialog : public Dialog {
    Q_OBJECT

public:
    FormDialog(const Phrase& title, qreal width, QWidget* parent);

protected:
    /// A picture across the top, over the rows.
    void setBanner(QWidget* banner, qreal height);
    void addRow(const Phrase& title, const Phrase& explanation, const std::vector<RadioRow>& groups);

    void arrange() override;
    void changeEvent(QEvent* event) override;

private:
    struct Row {
        /// The title, and then any explanation.
        QList<CachedDrawing*> labels;
        QList<QList<Button*>> groups;
    };

    QBoxLayout* wordsOf(const Row& row);
    QBoxLayout* optionsOf(const Row& row, qreal width);

    qreal m_wantedWidth;
    QWidget* m_banner = nullptr;
    qreal m_bannerHeight = 0;
    std::vector<Row> m_rows;
};

/// One for each `Language`, in its order and in its own words.
void addLanguageLabels(Dialog::RadioRow& options);

/// On and Off.
Dialog::RadioRow switchOptions(const QString& name, bool isOn, const std::function<void(bool)>& turn);

} // namespace gavestan
