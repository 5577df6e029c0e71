#include "app/routes.h"

#include "core/session/keeping_close.h"
#include "ui/book/book_screen.h"
#include "ui/home/start_dialogs.h"
#include "ui/present/record_seats.h"
#include "ui/print/print_dialog.h"
#include "ui/progress/stop_games.h"
#include "ui/replay/replay_screen.h"
#include "ui/settings/about_dialog.h"
#include "ui/settings/help_dialog.h"
#include "ui/settings/settings_dialog.h"
#include "ui/shell/message_dialogs.h"

namespace gavestan {

Routes::Routes(const Shell& shell)
    : m_shell(shell),
      m_home(shell.navigator.keep(new HomeScreen(shell, m_progress))),
      m_setUp(shell.navigator.keep(new SetUpScreen(shell, m_progress))) {
    connect(&shell.actions, &Actions::triggered, this, &Routes::run);
    connect(&shell.files, &GameFiles::chosen, this, &Routes::openFile);

    connect(m_setUp, &SetUpScreen::playWanted, this, [this] {
        m_table.offerLessonBefore(m_setUp->setUp().game(), learner(), [this] { playAsSetUp(std::nullopt); });
    });
    connect(m_home, &HomeScreen::setUpWanted, this, [this] {
        m_setUp->refresh();
        m_shell.navigator.show(*m_setUp);
    });
    connect(m_home, &HomeScreen::journeyWanted, &m_journey, &JourneyRoutes::showMap);
    connect(m_home, &HomeScreen::puzzlesWanted, &m_puzzles, &PuzzleRoutes::showCalendar);
    connect(&playScreen(), &PlayScreen::gameEnded, this, &Routes::noteEnding);
    connect(&m_progress, &ProgressKeeper::changed, this,
            [this] { playScreen().table().banter().setMeetings(m_progress.progress().meetings()); });
    connect(&m_progress, &ProgressKeeper::failed, &shell.files, &GameFiles::tellOfUnreadGames);
    connect(m_home, &HomeScreen::lessonWanted, this, &Routes::chooseLesson);
    connect(m_home, &HomeScreen::bookWanted, this, &Routes::showBook);
    connect(&m_home->savedGames(), &SavedGames::chosen, this, &Routes::playOn);
    connect(&shell.files, &GameFiles::givenUp, this, [this](const UnfinishedGame& game) {
        m_freePlay->streaks().end(playersOf(game.record, m_shell.settings.people().family()), game.whoPlayed);
    });

    connect(m_freePlay.get(), &FreePlayUi::botsStrengthened, m_setUp, &SetUpScreen::rememberLevels);
    connect(m_freePlay.get(), &FreePlayUi::replayWanted, this, &Routes::showReplay);
    connect(m_freePlay.get(), &FreePlayUi::reviewWanted, this,
            [this](const Record& finished) { showReplay(finished)->showReview(); });

    showHome();
    shell.files.checkDataFolder();
}

void Routes::openFile(const QString& path) {
    const std::optional<LoadedGame> game = m_shell.files.read(path);
    if (game && game->played.toMove()) {
        playOn(game->record);
    } else if (game) {
        m_shell.files.noteWatched(game->record);
        showReplay(game->record);
    }
}

void Routes::run(Command command) {
    switch (command) {
    case Command::Home: leaveGameThen([this] { showHome(); }); break;
    case Command::Restart: askToRestart(); break;
    case Command::OpenGame:
        m_home->savedGames().showList([this] {
            m_shell.dialogs.open<DealDialog>(m_setUp->setUp(),
                                             [this](DealNumber deal) { playAsSetUp(deal); });
        });
        break;
    case Command::Settings:
        m_shell.dialogs.open<SettingsDialog>(
            m_shell, m_progress.progress().keepsakes(m_shell.settings.people().family()));
        break;
    case Command::Print: m_shell.dialogs.open<PrintDialog>(m_shell, setUpInForce()); break;
    case Command::Help: m_shell.dialogs.open<HelpDialog>(m_shell.actions); break;
    case Command::About: m_shell.dialogs.open<AboutDialog>(); break;
    default: break;
    }
}

void Routes::playAsSetUp(std::optional<DealNumber> deal) {
    m_setUp->refresh();
    const SetUp& setUp = m_setUp->setUp();
    const Players players = matchedToPeople(playersAt(setUp), m_shell.settings.people(), setUp.game());
    play(newGame(setUp.game(), setUp.options(), lineupOf(players), setUp.matchOptions(), deal), players);
}

void Routes::chooseLesson() {
    QuestionDialog::Content content{
        [] { return Tr::tr("Which game?"); },
        [] { return Tr::tr("A short first game shows you how to play. It takes about three minutes."); },
        {},
        "choice-learn"};
    for (const GameUi& game : allGameUis()) {
        content.answers.push_back({"learn-" + toQString(game.kind.facts().id),
                                   [&game] { return game.wording.title(); }, game.lesson.emblem,
                                   [this, &game] {
                                       m_setUp->change([&](SetUp& setUp) { setUp.setGame(game.kind); });
                                       m_table.playLesson(game.kind, learner(),
                                                          [this] { playAsSetUp(std::nullopt); });
                                   }});
    }
    m_shell.dialogs.open<QuestionDialog>(content);
}

void Routes::askToRestart() {
    if (!playScreen().session()->isWorthSaving()) { // a lesson or a puzzle has nothing to lose
        playScreen().restart();
        return;
    }
    m_shell.dialogs.open<QuestionDialog>(QuestionDialog::Content{
        [] { return Tr::tr("Start again?"); },
        [] { return Tr::tr("The same players begin afresh. An unfinished game waits under “Open a game”."); },
        {{"stay", [] { return Tr::tr("Keep playing"); }, "choice-continue"},
         {"confirm-restart", [] { return Tr::tr("Restart"); }, "choice-again",
          [this] { leaveGameThen([this] { playScreen().restart(); }); }}}});
}

/// The set-up, with the game and rules of the table if that is showing.
SetUp Routes::setUpInForce() const {
    SetUp setUp = m_setUp->setUp();
    if (&m_shell.navigator.current() == &playScreen()) {
        const GameSession& session = *playScreen().session();
        setUp.setGame(session.kind());
        setUp.setRules(session.kind(),
                       choiceOf(session.kind(), session.options(), session.players().seatCount()));
    }
    return setUp;
}

/// The first person at the table, or else a guest.
Player Routes::learner() const {
    return playersFor({std::nullopt}, m_setUp->setUp(), m_shell.settings.people())[Seat{0}];
}

void Routes::noteEnding() {
    const GameSession& session = *playScreen().session();
    if (session.isWorthSaving()) {
        m_progress.note(session.finishedGame());
    }
}

void Routes::playOn(Record record) {
    if (const Stop* stop = stopOf(record); stop != nullptr && !stop->puzzle) {
        leaveGameThen([this, record] { m_journey.playOn(record); });
        return;
    }
    if (std::exchange(record.puzzle,
                      std::nullopt)) { // one that was saved half way goes on as an ordinary game
        record.stop.reset();
    }
    leaveGameThen(
        [this, record] { play(load(record), playersOf(record, m_shell.settings.people().family())); });
}

void Routes::leaveGameThen(const std::function<void()>& next) {
    m_shell.files.saveBefore({.isSafe = [this] { return !m_shell.files.keeper().hasUnsavedMoves(); },
                              .go = next,
                              .askFirst = [this, next] { askBeforeLeaving(next); }});
}

void Routes::askBeforeLeaving(const std::function<void()>& next) const {
    m_shell.dialogs.open<QuestionDialog>(
        QuestionDialog::Content{[] { return Tr::tr("Leave this game?"); },
                                [] { return Tr::tr("This game isn't finished, and it could not be saved."); },
                                {{"stay", [] { return Tr::tr("Keep playing"); }, "choice-continue"},
                                 {"leave", [] { return Tr::tr("Leave the game"); }, "choice-cancel", next}}});
}

void Routes::showHome() {
    m_table.leaveFor(*m_home);
    m_shell.settings.reloadPeople();
    m_progress.catchUp();
    m_setUp->refresh();
    m_home->refresh();
}

void Routes::showBook() {
    const Players players = playersAt(m_setUp->setUp());
    const Seats people = players.people();
    auto* book = new BookScreen(people.empty() ? QString() : players[people.front()].id, m_shell, m_progress);
    connect(book, &BookScreen::replayWanted, this, &Routes::openFile);
    m_shell.navigator.push(book);
}

ReplayScreen* Routes::showReplay(const Record& finished) {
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
