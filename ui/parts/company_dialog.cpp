#include "ui/parts/company_dialog.h"

#include "ui/parts/introduction.h"
#include "ui/parts/people_list.h"
#include "ui/parts/players_dialog.h"

namespace gavestan {
namespace {

/// One at a time, since any of them may have to say whether they have been here before.
void admit(const Shell& shell, QList<Person> newcomers, const QStringList& company,
           const std::function<void()>& next) {
    shell.settings.setCompany(company);
    if (!newcomers.isEmpty()) {
        const Person first = newcomers.takeFirst();
        introduce(shell, first, [=, &shell](const Person& stored) {
            admit(shell, newcomers, company + QStringList{stored.id}, next);
        });
    } else if (next) {
        next();
    }
}

} // namespace

CompanyDialog::CompanyDialog(const Shell& shell, const std::function<void()>& next, QWidget* parent)
    : Dialog(Tr::phrase("Who is here tonight?"), 1160, parent), m_shell(shell) {
    for (const Person& person : shell.settings.company()) {
        if (!person.isGuest() ||
            !shell.settings.preferences().company.isEmpty()) { // or they only stand for anybody
            m_ticked.append(person.id);
        }
    }
    m_known = makePeopleList(shell, m_ticked, std::bind_front(&CompanyDialog::toggle, this), this);
    m_known->setVisible(shell.settings.people().listed().size() > 1);
    m_note = addLabel(
        [this] {
            if (count() == mostSeats) {
                return Tr::tr("The table has six chairs, and all are taken.");
            }
            return m_known->isHidden() ? Tr::tr("Tap a face for each of you.")
                                       : Tr::tr("Somebody new? Tap a face.");
        },
        {24, colour::ink});
    m_note->setObjectName("company-note");
    for (const Portrait face : peoplePortraits) {
        m_faces.emplaceBack(
            addButton({portraitArt(face), [face] { return portraitTitle(face); }, portraitArt(face),
                       [this, face] { addNewcomer(face); }, Then::StayOpen},
                      Button::Look::Second));
        m_faces.last()->showArtOnly();
    }
    std::vector<ButtonSpec> buttons{
        {"done", [this] { return count() > 0 ? Tr::tr("That's everybody") : Tr::tr("Play as a guest"); },
         "choice-done", [this, next] { finish(next); }}};
    if (QAction* phones = shell.actions[Command::Phones]; phones->isVisible()) {
        buttons.push_back({"company-phones", Tr::phrase("Phones"), "choice-phone",
                           [this, phones] { finish([phones] { phones->trigger(); }); }});
    }
    buttons.push_back(cancel());
    m_done = addButtonRow(buttons).first();
    setBody(std::bind_front(&CompanyDialog::bodyIn, this));
    showCompany();
}

void CompanyDialog::addNewcomer(Portrait portrait) {
    const QString number = QString::number(m_newcomers.size());
    Newcomer& newcomer = m_newcomers.emplace_back(
        Newcomer{.person = {Person::newId(), {}, portrait, {.isPolite = isElder(portrait)}},
                 .face = makeArt(portraitArt(portrait), this),
                 .name = new NameField(portrait, this)});
    addChoices(newcomer, number);
    newcomer.remove = addButton({"remove-" + number, Tr::phrase("Remove"), "choice-cancel",
                                 [this, &newcomer] { removeNewcomer(newcomer); }, Then::StayOpen},
                                Button::Look::Bar);
    newcomer.remove->showArtOnly();
    for (QWidget* widget : QList<QWidget*>{newcomer.face, newcomer.name, newcomer.remove}) {
        widget->show();
    }
    setFocusProxy(newcomer.name); // a tap on a choice leaves the caret where it is
    newcomer.name->setFocus();
    showCompany();
}

void CompanyDialog::addChoices(Newcomer& newcomer, const QString& number) {
    Person& person = newcomer.person;
    RadioRow languages{
        .name = "language-" + number,
        .chosen = static_cast<int>(tablesLanguage()),
        .choose = [&person](int option) { person.textPreferences.language = static_cast<Language>(option); }};
    addLanguageLabels(languages);
    newcomer.languages = addRadios(Tr::phrase("Language"), languages);
    newcomer.readings = addRadios(
        Tr::phrase("Reading"),
        readingOptions("size-" + number, person.textPreferences, [this, &newcomer](Reading reading) {
            setReading(newcomer.person.textPreferences, reading);
            newcomer.clover->setVisible(reading == Reading::NotYet);
            arrange();
        }));
    newcomer.clover = addButton({"clover-" + number,
                                 Tr::phrase("Take a lucky clover, for a head start?"),
                                 "badge-clover",
                                 {},
                                 Then::StayOpen},
                                Button::Look::Radio);
    newcomer.clover->setCheckable(true);
    for (Button* option : newcomer.languages + newcomer.readings) {
        option->show();
    }
}

void CompanyDialog::removeNewcomer(const Newcomer& newcomer) {
    setFocusProxy(nullptr);
    setFocus();
    QList<QWidget*> widgets{newcomer.face, newcomer.name, newcomer.clover, newcomer.remove};
    std::ranges::copy(newcomer.languages + newcomer.readings, std::back_inserter(widgets));
    for (QWidget* widget : std::as_const(widgets)) {
        widget->hide();
        widget->deleteLater(); // one of them has called
    }
    m_newcomers.remove_if([gone = &newcomer](const Newcomer& each) { return &each == gone; });
    showCompany();
}

lay::Item CompanyDialog::rowOf(const Newcomer& newcomer) const {
    constexpr qreal height = 58;
    const auto options = [](const QList<Button*>& group, int share) {
        return lay::Share{lay::grid(lay::strips(group, height), static_cast<int>(group.size()), 2), share};
    };
    const lay::Share face{lay::box(newcomer.face, {height, height}), 0};
    const lay::Share name{lay::strip(newcomer.name, height), 24};
    const lay::Share remove{lay::box(newcomer.remove, {height, height}), 0};
    const lay::Share languages = options(newcomer.languages, 25);
    const lay::Share readings = options(newcomer.readings, 51);
    lay::Item clover = lay::box(newcomer.clover, {620, height});
    return isUpright() ? lay::column({lay::row({face, name, remove}, 8), lay::row({languages, readings}, 8),
                                      clover, lay::gap(12)})
                       : lay::column({lay::row({face, name, languages, readings, remove}, 8), clover});
}

lay::Item CompanyDialog::bodyIn(qreal width) const {
    lay::Items parts{m_known->isHidden() ? nullptr : peopleListIn(m_known, width)};
    for (const Newcomer& newcomer : m_newcomers) {
        parts.push_back(rowOf(newcomer));
    }
    parts.push_back(lay::words(m_note, 44));
    parts.push_back(lay::grid(lay::strips(m_faces, 100), lay::columnsFor(m_faces.size(), 92, width), 2));
    return lay::column(parts, 6);
}

void CompanyDialog::toggle(const Person& person) {
    if (!m_ticked.removeOne(person.id) && count() < mostSeats) {
        m_ticked.append(person.id);
    }
    showCompany();
}

void CompanyDialog::showCompany() {
    m_known->findChild<PeopleModel*>()->tick(m_ticked);
    for (Button* face : std::as_const(m_faces)) {
        face->setUsable(count() < mostSeats);
    }
    m_note->redraw();
    m_done->setLook(count() > 0 ? Button::Look::Main : Button::Look::Second);
    m_done->update();
    arrange();
}

void CompanyDialog::finish(const std::function<void()>& next) {
    QList<Person> newcomers;
    for (const Newcomer& newcomer : m_newcomers) {
        Person& person = newcomers.emplaceBack(newcomer.person);
        person.name = newcomer.name->name();
        person.clovers = person.textPreferences.needsPictures && newcomer.clover->isChecked() ? Clovers::One
                                                                                              : Clovers::None;
    }
    Settings& settings = m_shell.settings;
    const bool hasNamedPeople = settings.people().listed().size() > 1;
    settings.noteOffered(Offer::WhoIsHere);
    admit(m_shell, newcomers,
          count() == 0 && hasNamedPeople ? QStringList{settings.people().guest().id} : m_ticked, next);
}

void askWhoIsHere(const Shell& shell, const std::function<void()>& next) {
    shell.dialogs.openOn<CompanyDialog>(shell.navigator.current().widget(), shell, next);
}

} // namespace gavestan
