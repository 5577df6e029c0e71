#pragma once

#include "ui/kit/dialog.h"

namespace gavestan {

/// A dialog of rows, each with a title and its options. In an upright window the options go under their
/// title.
class FormDialog : public Dialog {
    Q_OBJECT

public:
    FormDialog(const Phrase& title, qreal width, QWidget* parent);

protected:
    /// What stands over the rows.
    void setBanner(Body banner) { m_banner = std::move(banner); }
    void addRow(const Phrase& title, const Phrase& explanation, const std::vector<RadioRow>& groups);

private:
    struct Row {
        Label* title = nullptr;
        Label* explanation = nullptr;
        QList<QList<Button*>> groups;
    };

    lay::Item rowsIn(qreal width) const;

    Body m_banner;
    std::vector<Row> m_rows;
};

/// One for each `Language`, in its order and in its own words.
void addLanguageLabels(Dialog::RadioRow& options);

/// On and Off.
Dialog::RadioRow switchOptions(const QString& name, bool isOn, const std::function<void(bool)>& turn);

} // namespace gavestan
