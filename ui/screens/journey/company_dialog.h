#pragma once

#include "ui/kit/dialog.h"
#include "ui/present/people_model.h"
#include "ui/shell/shell.h"

namespace gavestan {

/// Asks who is on the way home tonight. Each tap is stored at once, unless it leaves nobody.
class CompanyDialog : public Dialog {
    Q_OBJECT

public:
    CompanyDialog(const Shell& shell, QWidget* parent);

private:
    void toggle(const Person& person);
    void showCompany();

    const Shell& m_shell;
    QStringList m_ticked;
    bool m_wasOneTooMany = false;
    PeopleModel* m_people = nullptr;
    Label* m_note = nullptr;
    QList<Button*> m_buttons;
};

} // namespace gavestan
