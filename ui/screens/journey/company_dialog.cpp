#include "ui/screens/journey/company_dialog.h"

#include "ui/parts/introduction.h"
#include "ui/parts/people_list.h"

namespace gavestan {
namespace {

/// The nameless guest who was there only for want of anybody else gives way.
void askForANewcomer(const Shell& shell, QStringList company) {
    Settings& settings = shell.settings;
    if (settings.preferences().company.isEmpty()) {
        company.removeAll(settings.people().guest().id);
    }
    const auto takeAlong = [&shell, company](const Person& newcomer) {
        shell.settings.set(&Preferences::company, company + QStringList{newcomer.id});
        shell.dialogs.open<CompanyDialog>(shell);
    };
    askWhoTheyAre(shell, {.done = takeAlong});
}

} // namespace

CompanyDialog::CompanyDialog(const Shell& shell, QWidget* parent)
    : Dialog(Tr::phrase("Who is travelling tonight?"), 890, parent), m_shell(shell) {
    std::ranges::transform(shell.settings.company(), std::back_inserter(m_ticked), &Person::id);
    ScrollList* list =
        makePeopleList(shell.settings.people(), std::bind_front(&CompanyDialog::toggle, this), this);
    m_people = list->findChild<PeopleModel*>();
    m_note = addLabel(
        [this] {
            if (m_wasOneTooMany) {
                return Tr::tr("A side has room for four. Take turns from stop to stop!");
            }
            return m_ticked.size() == 1
                       ? Tr::tr("Tap everybody who is here. Alone, you get an animal for a partner.")
                       : Tr::tr("Tap everybody who is here. You play as one side.");
        },
        {22, colour::ink});
    m_note->setObjectName("company-note");
    m_buttons = addButtonRow({done(),
                              {"company-phones", Tr::phrase("Phones"), "choice-phone",
                               [&shell] { shell.actions[Command::Phones]->trigger(); }},
                              {"new-person", Tr::phrase("Someone new"), "choice-add",
                               [this] { askForANewcomer(m_shell, m_ticked); }, Then::StayOpen}});
    setBody([this, list](qreal width) {
        return lay::column({peopleListIn(list, width), lay::words(m_note, 44)});
    });
    setFirstFocus(m_buttons.first());
    showCompany();
}

void CompanyDialog::toggle(const Person& person) {
    const bool joins = !m_ticked.removeOne(person.id);
    m_wasOneTooMany = joins && m_ticked.size() == largestCompany;
    if (joins && !m_wasOneTooMany) {
        m_ticked.append(person.id);
    }
    if (!m_ticked.isEmpty()) {
        m_shell.settings.set(&Preferences::company, m_ticked);
    }
    showCompany();
}

void CompanyDialog::showCompany() {
    m_people->tick(m_ticked);
    for (Button* needsSomebody : m_buttons.first(2)) {
        needsSomebody->setUsable(!m_ticked.isEmpty());
    }
    m_note->redraw();
    arrange();
}

} // namespace gavestan
