#include "ui/parts/introduction.h"

#include "ui/parts/person_dialog.h"
#include "ui/words/player_wording.h"

namespace gavestan {
namespace {

/// One that nobody has, if there is one.
Portrait freshPortrait(const People& people, const Players& table) {
    return std::ranges::min(peoplePortraits, {}, [&, listed = people.listed()](Portrait portrait) {
        const bool isAtTheTable = table.firstUnused(std::array{portrait, Portrait::Fox}) != portrait;
        return std::pair(isAtTheTable, std::ranges::count(listed, portrait, &Person::portrait));
    });
}

/// Somebody who comes back has their head start and their way of reading, unless they have just chosen one.
Person returned(Person former, const Person& typed) {
    former.name = typed.name;
    former.portrait = typed.portrait;
    if (typed.textPreferences != TextPreferences{.isPolite = isElder(typed.portrait)}) {
        former.textPreferences = typed.textPreferences;
    }
    return former;
}

/// A value, which each dialog's buttons carry on to the next.
class Interview {
public:
    Interview(const Shell& shell, Introduction introduction)
        : m_shell(shell), m_asked(std::move(introduction)) {}

    void askForName(const Person& draft) const {
        m_shell.dialogs.open<PersonDialog>(PersonDialog::Content{
            draft, isRenaming() ? PersonDialog::Purpose::Changing : PersonDialog::Purpose::SittingDown,
            [*this](const QString& name) { return isAnothers(name); },
            [*this](const Person& typed) { takeName(typed); }});
    }

    void takeName(const Person& typed) const {
        m_shell.settings.reloadPeople(); // another copy of the program may have added them
        askAbout(whoTheyMayBe(typed.name), typed);
    }

private:
    People& people() const { return m_shell.settings.people(); }
    bool isRenaming() const { return m_asked.known && !m_asked.known->isGuest(); }

    bool cannotBe(const Person& namesake) const {
        return m_asked.known && (m_asked.table.seatOf(namesake.id) || (isRenaming() && !namesake.isRemoved));
    }

    /// Two people whose names are drawn alike may be stored, and each keeps their own.
    bool isAnothers(const QString& name) const {
        const auto bars = [&](const Person& namesake) {
            return !namesake.isRemoved && cannotBe(namesake) && namesake.id != m_asked.known->id;
        };
        return !(isRenaming() && name == m_asked.known->name) &&
               std::ranges::any_of(people().namesakes(name), bars);
    }

    QList<Person> whoTheyMayBe(const QString& name) const {
        QList<Person> namesakes = people().namesakes(name);
        namesakes.removeIf([this](const Person& namesake) { return cannotBe(namesake); });
        return namesakes;
    }

    void askAbout(QList<Person> namesakes, const Person& typed) const {
        if (namesakes.isEmpty()) {
            people().store(typed);
            finish(typed.id);
            return;
        }
        const Person namesake = namesakes.takeFirst();
        const auto yes = [*this, namesake, typed] { recognise(typed, namesake); };
        const auto no = [*this, namesake, namesakes, typed] {
            namesake.isRemoved ? askAbout(namesakes, typed) : askForName(typed);
        };
        m_shell.dialogs.ask({Tr::phrase("Is that you?"),
                             questionAbout(namesake),
                             {{"thats-me", Tr::phrase("Yes, that's me"), "choice-done", yes},
                              {"not-me", Tr::phrase("No, somebody else"), "choice-cancel", no}},
                             portraitArt(namesake.portrait),
                             typed.textPreferences});
    }

    Phrase questionAbout(const Person& namesake) const {
        return [namesake, hasGames = m_asked.known.has_value()] {
            const QString name = isolated(namesake.name);
            if (namesake.isRemoved) {
                return Tr::tr("%1 has played before. If that is you, those games and stars are yours again.")
                    .arg(name);
            }
            return (hasGames ? Tr::tr("%1 is already here. If that is you, the guest's games become yours.")
                             : Tr::tr("%1 is already here. If that is not you, choose another name."))
                .arg(name);
        };
    }

    void recognise(const Person& typed, const Person& namesake) const {
        const Person person = namesake.isRemoved ? returned(namesake, typed) : namesake;
        if (isRenaming()) {
            people().merge(namesake.id, typed);
        } else if (m_asked.known) {
            people().merge(typed.id, person);
        } else {
            people().store(person);
        }
        finish(person.id);
    }

    void finish(const QString& id) const {
        if (m_asked.done) {
            m_asked.done(*people().withId(id));
        }
    }

    const Shell& m_shell;
    Introduction m_asked;
};

} // namespace

void askWhoTheyAre(const Shell& shell, const Introduction& introduction) {
    Person draft = introduction.known.value_or(Person{Person::newId(), {}});
    if (draft.name.isEmpty()) {
        draft.portrait = freshPortrait(shell.settings.people(), introduction.table);
        draft.textPreferences.isPolite = draft.textPreferences.isPolite || isElder(draft.portrait);
    }
    Interview(shell, introduction).askForName(draft);
}

void introduce(const Shell& shell, const Person& newcomer, const std::function<void(const Person&)>& done) {
    Interview(shell, {.done = done}).takeName(newcomer);
}

} // namespace gavestan
