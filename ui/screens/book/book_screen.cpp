#include "ui/screens/book/book_screen.h"

#include "core/records/qt_text.h"
#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/parts/introduction.h"
#include "ui/present/game_ui.h"

#include <QButtonGroup>

namespace gavestan {

BookScreen::BookScreen(const QString& person, const Shell& shell, const ProgressKeeper& progress)
    : CarpetScreen(shell.dialogs.window()),
      m_shell(shell),
      m_progress(progress),
      m_people(shell.settings.people()),
      m_history([this](const History& history) { showHistory(history); },
                [this] { m_shell.files.tellOfUnreadGames(); }),
      m_person(m_people.withId(person) ? person : QString()) {
    addPeople();
    addChoices();
    m_figuresPage = new FiguresPage(this);
    m_familyPage = new FamilyPage(this);
    m_badgesPage = new BadgesPage(this);
    m_gamesPage = new PastGamesPage(m_shownGames, this);
    m_blankPage = new BlankPage(
        [this] {
            return m_isLoaded && m_progress.isRead()
                       ? Tr::tr("No games here yet. Every game that you finish is written in this book.")
                       : Tr::tr("Opening the book…");
        },
        this);
    connect(m_gamesPage, &PastGamesPage::chosen, this, &BookScreen::replayWanted);
    connect(&progress, &ProgressKeeper::changed, this, &BookScreen::showPage);
    read();
}

Phrase BookScreen::title() const {
    return Tr::phrase("Record book");
}

void BookScreen::arrange() {
    QRectF area = middleOf(playArea(frame()), {1280, frame().height()});
    QRectF people(area.topLeft() - QPointF(4, 2), QSizeF(240, area.height() + 6));
    if (isPortrait(frame())) {
        people = takeTop(area, 280);
    } else {
        area.setLeft(people.right() + 10);
    }
    const MatLayout buttons{isPortrait(frame()) ? takeBottom(people, 62, 6) : takeBottom(people, 122, 6)};
    place(m_change, buttons(0, 0, 232, 60), Side::Mirrored);
    place(m_remove, buttons(isPortrait(frame()) ? 236 : 0, buttons.height() - 62, 232, 60), Side::Mirrored);
    place(m_peopleList, people, Side::Mirrored);

    // In a narrow window the games go under the tabs.
    const qsizetype tabCount = m_choices.indexOf(m_gamesTab) + 1;
    const auto rowOf = [](const QList<Button*>& group) {
        const auto count = static_cast<int>(group.size());
        return lay::Share{lay::grid(lay::strips(group, 52), count), count};
    };
    const lay::Share tabs = rowOf(m_choices.first(tabCount));
    const lay::Share games = rowOf(m_choices.sliced(tabCount));
    lay::Item choices = area.width() < 800 ? lay::column({tabs.item, games.item}) : lay::row({tabs, games});
    area.setTop(lay::put(choices, area).bottom() + 6);
    for (BookPage* page : findChildren<BookPage*>()) {
        page->putAt(area);
    }
}

void BookScreen::addPeople() {
    m_peopleList = new ScrollList(
        {222, 68},
        [this](QPainter& painter, const QRectF& cell, const QModelIndex& index) {
            drawPerson(painter, cell, index);
        },
        this);
    m_peopleList->setObjectName("people");
    m_peopleList->setFlow(QListView::LeftToRight);
    m_peopleList->setWrapping(true);
    m_peopleList->setModel(&m_names);
    m_peopleList->setName(Tr::phrase("Players"));
    m_peopleList->whenChosen([this](const QModelIndex& index) {
        m_person = index.data(PeopleModel::IdRole).toString();
        showPage();
    });
    setFirstFocus(m_peopleList);

    m_change = new Button(Button::Look::Second, Tr::phrase("Change"), "choice-rename", this);
    m_change->setObjectName("rename");
    connect(m_change, &Button::clicked, this, &BookScreen::changePerson);
    m_remove = new Button(Button::Look::Second, Tr::phrase("Remove"), "choice-remove", this);
    m_remove->setObjectName("remove");
    connect(m_remove, &Button::clicked, this, &BookScreen::askToRemovePerson);
}

void BookScreen::addChoices() {
    const auto add = [&](QButtonGroup* group, const QString& name, const Phrase& label,
                         const std::function<void()>& choose) {
        auto* button = new Button(Button::Look::Radio, label, {}, this);
        m_choices.append(button);
        button->setObjectName(name);
        button->setCheckable(true);
        group->addButton(button);
        connect(button, &Button::clicked, this, [this, choose] {
            choose();
            showPage();
        });
        return button;
    };
    auto* tabs = new QButtonGroup(this);
    add(tabs, "figures", Tr::phrase("Records"), [this] { m_tab = Tab::Figures; });
    m_badgesTab = add(tabs, "badges", Tr::phrase("Badges"), [this] { m_tab = Tab::Badges; });
    m_gamesTab = add(tabs, "games", Tr::phrase("Past games"), [this] { m_tab = Tab::Games; });

    auto* kinds = new QButtonGroup(this);
    add(kinds, "all-games", Tr::phrase("All games"), [this] { m_kind = nullptr; })->setChecked(true);
    for (const GameUi& game : allGameUis()) {
        add(
            kinds, "only-" + idOf(game.kind), [&game] { return game.wording.title(); },
            [this, &game] { m_kind = &game.kind; });
    }
}

void BookScreen::drawPerson(QPainter& painter, const QRectF& cell, const QModelIndex& index) const {
    const bool isChosen = index.data(PeopleModel::IdRole) == m_person;
    const MatLayout at{cell, layoutDirection()};
    fillRounded(painter, grown(cell, -4), 13, isChosen ? colour::litMat : colour::tile,
                isChosen ? QPen(colour::saffron, 4) : QPen(colour::emptyPlace, 1.5));
    drawArt(painter, at(12, 8, 52, 52), index.data(PeopleModel::ArtRole).toString());
    drawText(painter, at(72, 8, cell.width() - 84, 52), index.data().toString(),
             {23, isChosen ? colour::ink : colour::ivory, Align::Start});
    if (isChosen) {
        drawTick(painter, at(1, 1, 24, 24));
    }
}

/// The games go by their people's present names. They are read again only if some have passed to another
/// person.
void BookScreen::followPeople() {
    if (!m_isLoaded || m_people.family().sameAs != m_sameAs) {
        read();
        return;
    }
    QList<PastGame> games = m_games.values();
    for (PastGame& game : games) {
        game.follow(m_people.family());
    }
    m_games.setValues(games);
    showPage();
}

void BookScreen::read() {
    m_sameAs = m_people.family().sameAs;
    m_history.start([folder = m_shell.files.keeper().folder(), family = m_people.family()](
                        const JobControl& job) { return readHistory(folder, family, job.isCancelled); });
    showPage();
}

void BookScreen::showHistory(const History& history) {
    m_games.setValues(history.games);
    m_thrownAway = history.thrownAway;
    m_isLoaded = true;
    showPage();
    m_shell.files.tellOfGames(history.troubles, GameFiles::Telling::Everything);
    emit loaded();
}

void BookScreen::changePerson() {
    askWhoTheyAre(m_shell, {.known = m_people.withId(m_person),
                            .done = [this](const Person& /*changed*/) { followPeople(); }});
}

void BookScreen::askToRemovePerson() {
    const Person person = *m_people.withId(m_person);
    const auto remove = [this] {
        m_people.remove(std::exchange(m_person, {}));
        followPeople();
    };
    m_shell.dialogs.openOn<QuestionDialog>(
        *this,
        QuestionDialog::Content{
            [person] { return Tr::tr("Remove %1?").arg(isolated(person.name)); },
            Tr::phrase("Their page goes. Their games stay in the book, and still count for everyone else."),
            {Dialog::cancel(), {"confirm-remove", Tr::phrase("Remove"), "choice-remove", remove}},
            portraitArt(person.portrait)});
}

void BookScreen::showPage() {
    const bool isEveryone = m_person.isEmpty();
    const Tab tab = isEveryone && m_tab == Tab::Badges ? Tab::Figures : m_tab;
    m_shownGames.showOnly(m_person, m_kind);
    const BookPage* shown = m_gamesPage;
    if (tab == Tab::Badges) {
        m_badgesPage->setProgress(m_progress.progress().of(m_person));
        shown = m_progress.isRead() ? static_cast<BookPage*>(m_badgesPage) : m_blankPage;
    } else if (m_shownGames.rowCount() == 0) {
        shown = m_blankPage;
    } else if (tab == Tab::Figures && isEveryone) {
        m_familyPage->setGames(m_games.values(), m_kind);
        shown = m_familyPage;
    } else if (tab == Tab::Figures) {
        m_figuresPage->setFigures(figuresOf(m_person, m_kind, m_games.values(), m_thrownAway));
        shown = m_figuresPage;
    }
    for (BookPage* page : findChildren<BookPage*>()) {
        page->setVisible(page == shown);
    }
    m_blankPage->redraw();
    m_choices.at(static_cast<int>(tab))->setChecked(true);
    m_badgesTab->setUsable(!isEveryone);
    for (Button* button : {m_change, m_remove}) {
        button->setUsable(!m_person.isEmpty() && m_person != m_people.guest().id);
    }
    m_peopleList->viewport()->update();
}

} // namespace gavestan
