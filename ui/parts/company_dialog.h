#pragma once

#include "ui/kit/dialog.h"
#include "ui/kit/scroll_list.h"
#include "ui/parts/name_field.h"
#include "ui/present/people_model.h"
#include "ui/shell/shell.h"

#include <list>

namespace gavestan {

/// Asks who is here tonight. Those whom the family knows are ticked, and each newcomer taps a face and gets a
/// row to fill in. Nothing is stored until it is done.
class CompanyDialog : public Dialog {
    Q_OBJECT

public:
    CompanyDialog(const Shell& shell, const std::function<void()>& next, QWidget* parent);

private:
    struct Newcomer {
        Person person;
        QWidget* face = nullptr;
        NameField* name = nullptr;
        QList<Button*> languages{};
        QList<Button*> readings{};
        Button* clover = nullptr;
        Button* remove = nullptr;
    };

    void addNewcomer(Portrait portrait);
    void addChoices(Newcomer& newcomer, const QString& number);
    void removeNewcomer(const Newcomer& newcomer);
    lay::Item rowOf(const Newcomer& newcomer) const;
    lay::Item bodyIn(qreal width) const;
    void toggle(const Person& person);
    qsizetype count() const { return m_ticked.size() + std::ssize(m_newcomers); }
    void showCompany();
    void finish(const std::function<void()>& next);

    const Shell& m_shell;
    QStringList m_ticked;
    std::list<Newcomer> m_newcomers;
    ScrollList* m_known = nullptr;
    Label* m_note = nullptr;
    QList<Button*> m_faces;
    Button* m_done = nullptr;
};

/// `next` runs once the answer is stored.
void askWhoIsHere(const Shell& shell, const std::function<void()>& next = {});

} // namespace gavestan
