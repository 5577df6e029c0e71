#include "app/flows/flows.h"

#include "core/session/keeping_close.h"
#include "ui/parts/company_dialog.h"
#include "ui/progress/stop_games.h"
#include "ui/screens/book/book_screen.h"
#include "ui/screens/home/start_dialogs.h"
#include "ui/screens/print/print_dialog.h"
#include "ui/screens/replay/replay_screen.h"
#include "ui/screens/settings/help_dialog.h"
#include "ui/screens/settings/settings_dialog.h"
#include "ui/words/record_seats.h"

namespace gavestan {

Flows::Flows(const Shell& shell)
    : m_shell(shell),
      m_home(shell.navigator.keep(new HomeScreen(shell, m_progress))),
      m_setUp(shell.navigator.keep(new SetUpScreen(shell, m_progress))) {
    handleCommands();
    connect(&shell.picker, &FilePicker::chosen, this, &Flows::openFile);

    connect(m_setUp, &SetUpScreen::playWanted, this, &Flows::playAfterLessons);
    connect(m_home, &HomeScreen::companyWanted, this, [this] { askForTheCompany({}); });
    connect(m_home, &HomeScreen::setUpWanted, this, onceWeKnowWhoIsHere([this] {
                m_setUp->refresh();
                m_shell.navigator.show(*m_setUp);
            }));
    connect(m_home, &HomeScreen::journeyWanted, this,
            onceWeKnowWhoIsHere([this] { journeyOn(m_shell.settings.preferences().road).showMap(); }));
    connect(&m_afterTheFox.map(), &JourneyScreen::otherRoadWanted, &m_wayHome, &JourneyFlow::showMap);
    connect(&m_wayHome.map(), &JourneyScreen::otherRoadWanted, &m_afterTheFox, &JourneyFlow::showMap);
    connect(m_home, &HomeScreen::puzzlesWanted, this,
            onceWeKnowWhoIsHere([this] { m_puzzles.showCalendar(); }));
    connect(&playScreen(), &PlayScreen::gameEnded, this, &Flows::noteEnding);
    connect(&m_progress, &ProgressKeeper::changed, this,
            [this] { playScreen().table().banter().setMeetings(m_progress.progress().meetings()); });
    connect(&m_progress, &ProgressKeeper::failed, &shell.files, &GameFiles::tellOfUnreadGames);
    connect(m_home, &HomeScreen::lessonWanted, this, onceWeKnowWhoIsHere([this] { chooseLesson(); }));
    connect(m_home, &HomeScreen::bookWanted, this, &Flows::showBook);
    connect(&m_home->savedGames(), &SavedGames::chosen, this, &Flows::playOn);
    connect(&m_freePlay, &FreePlayFlow::botsStrengthened, m_setUp, &SetUpScreen::rememberLevels);
    connect(&m_freePlay, &FreePlayFlow::weatherTakenUp, this, &Flows::turnOnWeather);
    connect(&m_freePlay, &FreePlayFlow::sidesTakenUp, this, [this](const GameKind& game) {
        m_setUp->chooseGame(game);
        m_setUp->change([](SetUp& setUp) { setUp.playInSides(true); });
        playAfterLessons();
    });
    connect(&m_freePlay, &FreePlayFlow::replayWanted, this, &Flows::showReplay);
    connect(&m_freePlay, &FreePlayFlow::reviewWanted, this,
            [this](const Record& finished) { showReplay(finished)->showReview(); });

    showHome();
    shell.files.checkDataFolder();
}

void Flows::openFile(const QString& path) {
    const std::optional<LoadedGame> game = m_shell.files.read(path);
    if (game && game->played.toMove()) {
        playOn(game->record);
    } else if (game) {
        m_shell.files.noteWatched(game->record);
        showReplay(game->record);
    }
}

void Flows::handleCommands() {
    const Actions& actions = m_shell.actions;
    DialogStack& dialogs = m_shell.dialogs;
    const auto askForADeal = [this, &dialogs] {
        dialogs.open<DealDialog>(m_setUp->setUp(), [this](DealNumber deal) { playAsSetUp(deal); });
    };
    actions.handle(Command::Home, this, [this] { leaveGameThen([this] { showHome(); }); });
    actions.handle(Command::Restart, this, [this] { askToRestart(); });
    actions.handle(Command::OpenGame, this,
                   [this, askForADeal] { m_home->savedGames().showList(askForADeal); });
    actions.handle(Command::Settings, this, [this, &dialogs] {
        dialogs.open<SettingsDialog>(m_shell,
                                     m_progress.progress().rewards(m_shell.settings.people().family()));
    });
    actions.handle(Command::Print, this,
                   [this, &dialogs] { dialogs.open<PrintDialog>(m_shell, setUpInForce()); });
    actions.handle(Command::Help, this, [&] { dialogs.open<HelpDialog>(actions); });
    actions.handle(Command::About, this, [&] { dialogs.ask(aboutGavestan()); });
}

void Flows::playAfterLessons() {
    const SetUp& setUp = m_setUp->setUp();
    m_table.offerLessonsBefore(setUp.game(), {setUp.weather().isOn(), !setUp.sides().empty()}, company(),
                               [this] { playAsSetUp(std::nullopt); });
}

void Flows::playInSides() {
    if (m_setUp->setUp().sides().empty()) {
        m_setUp->change([](SetUp& setUp) { setUp.playInSides(true); });
    }
    playAfterLessons();
}

void Flows::playAsSetUp(std::optional<DealNumber> deal) {
    m_setUp->refresh();
    const SetUp& setUp = m_setUp->setUp();
    if (!setUp.canBePlayed()) { // the set-up says what to change
        m_table.leaveFor(*m_setUp);
        return;
    }
    if (!setUp.sides().empty()) {
        m_setUp->change(&SetUp::alternateSides);
    }
    const Players players = matchedToPeople(playersAt(setUp), m_shell.settings.people(), setUp.game());
    play(newGame(setUp.game(), setUp.options(), recordedSeatsOf(players), setUp.matchOptions(), deal),
         players);
}

void Flows::chooseLesson() {
    QuestionDialog::Content content{Tr::phrase("Which game?"),
                                    Tr::phrase("A short first game shows you how to play."),
                                    {},
                                    "choice-learn"};
    for (const GameUi& game : allGameUis()) {
        content.answers.push_back(
            {"learn-" + idOf(game.kind), [&game] { return game.wording.title(); }, game.lesson.emblem,
             [this, &game] {
                 m_setUp->chooseGame(game.kind);
                 m_table.playLesson(game.kind, game.lesson, company(), [this] { playAsSetUp(std::nullopt); });
             }});
    }
    if (const GameUi& chosen = uiOf(m_setUp->setUp().game()); chosen.weatherLesson != nullptr) {
        const auto playUnderWeather = [this] {
            turnOnWeather();
            playAsSetUp(std::nullopt);
        };
        content.answers.push_back(
            {"learn-weather", Tr::phrase("Weather"), "choice-weather", [this, &chosen, playUnderWeather] {
                 m_table.playLesson(chosen.kind, *chosen.weatherLesson, company(), playUnderWeather);
             }});
    }
    if (const GameUi& chosen = uiOf(m_setUp->setUp().game()); chosen.sidesLesson != nullptr) {
        content.answers.push_back({"learn-sides", Tr::phrase("Sides"), "choice-sides", [this, &chosen] {
                                       m_table.playLesson(chosen.kind, *chosen.sidesLesson, company(),
                                                          [this] { playInSides(); });
                                   }});
    }
    content.answers.push_back(Dialog::cancel());
    m_shell.dialogs.ask(content);
}

void Flows::turnOnWeather() {
    m_setUp->change([](SetUp& setUp) {
        setUp.setWeather(setUp.weather().isOn() ? setUp.weather() : WeatherChoice::shuffled());
    });
}

void Flows::askToRestart() {
    if (!playScreen().session()->isWorthSaving()) { // a lesson or a puzzle has nothing to lose
        playScreen().restart();
        return;
    }
    m_shell.dialogs.ask(
        {Tr::phrase("Start again?"),
         Tr::phrase("The same players begin afresh. An unfinished game waits under “Open a game”."),
         {{"stay", Tr::phrase("Keep playing"), "choice-continue"},
          {"confirm-restart", Tr::phrase("Restart"), "choice-again",
           [this] { leaveGameThen([this] { playScreen().restart(); }); }}}});
}

/// The set-up, with the game and rules of the table if that is showing.
SetUp Flows::setUpInForce() const {
    SetUp setUp = m_setUp->setUp();
    if (&m_shell.navigator.current() == &playScreen()) {
        const GameSession& session = m_table.session();
        setUp.setGame(session.kind());
        setUp.setRules(session.kind(),
                       choiceOf(session.kind(), session.options(), session.players().seatCount()));
    }
    return setUp;
}

QList<Player> Flows::company() const {
    return playersOf(m_shell.settings.company()).all();
}

std::function<void()> Flows::onceWeKnowWhoIsHere(const std::function<void()>& next) {
    return [this, next] { m_shell.settings.wasOffered(Offer::WhoIsHere) ? next() : askForTheCompany(next); };
}

/// The Journey's door then leads to the road that has room for them.
void Flows::askForTheCompany(const std::function<void()>& next) {
    askWhoIsHere(m_shell, [this, next, before = company().size()] {
        const qsizetype count = company().size();
        if ((count > 1) != (before > 1)) {
            m_shell.settings.set(&Preferences::road, count > 1 ? Road::Home : Road::AfterTheFox);
        }
        for (const GameKind* game : allGames()) {
            if (m_setUp->setUp().game().facts().mostSeats < count && game->facts().mostSeats >= count) {
                m_setUp->chooseGame(*game);
            }
        }
        m_home->refresh();
        if (next) {
            next();
        }
    });
}

void Flows::noteEnding() {
    const GameSession& session = m_table.session();
    if (session.isWorthSaving()) {
        m_progress.note(session.finishedGame());
    }
}

void Flows::playOn(Record record) {
    if (const Stop* stop = stopOf(record); stop != nullptr && !stop->puzzle) {
        leaveGameThen([this, record, stop] { journeyOn(stop->road).playOn(record); });
        return;
    }
    if (std::exchange(record.puzzle,
                      std::nullopt)) { // one that was saved half way goes on as an ordinary game
        record.stop.reset();
    }
    leaveGameThen(
        [this, record] { play(load(record), playersOf(record, m_shell.settings.people().family())); });
}

void Flows::leaveGameThen(const std::function<void()>& next) {
    m_shell.files.saveBefore({.isSafe = [this] { return !m_shell.files.keeper().hasUnsavedMoves(); },
                              .go = next,
                              .askFirst = [this, next] { askBeforeLeaving(next); }});
}

void Flows::askBeforeLeaving(const std::function<void()>& next) const {
    m_shell.dialogs.ask({Tr::phrase("Leave this game?"),
                         Tr::phrase("This game isn't finished, and it could not be saved."),
                         {{"stay", Tr::phrase("Keep playing"), "choice-continue"},
                          {"leave", Tr::phrase("Leave the game"), "choice-cancel", next}}});
}

void Flows::showHome() {
    m_table.leaveFor(*m_home);
    m_shell.settings.reloadPeople();
    m_progress.catchUp();
    m_setUp->refresh();
    m_home->refresh();
}

void Flows::showBook() {
    auto* book =
        new BookScreen(company().size() == 1 ? company().first().id : QString(), m_shell, m_progress);
    connect(book, &BookScreen::replayWanted, this, &Flows::openFile);
    m_shell.navigator.push(book);
}

ReplayScreen* Flows::showReplay(const Record& finished) {
    auto* replay = new ReplayScreen(finished, m_shell);
    connect(replay, &ReplayScreen::playOnWanted, this,
            [this, finished](std::size_t moveCount) { playOn(playOnFrom(finished, moveCount).record); });
    if (dynamic_cast<ReplayScreen*>(&m_shell.navigator.current()) != nullptr) {
        m_shell.navigator.replaceTop(replay);
    } else {
        m_shell.navigator.push(replay);
    }
    return replay;
}

} // namespace gavestan
