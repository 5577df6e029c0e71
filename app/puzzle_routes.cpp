#include "app/puzzle_routes.h"

#include "core/game/registry.h"
#include "ui/puzzle/puzzle_ui.h"
#include "ui/puzzle/solved_card.h"

namespace gavestan {

PuzzleRoutes::PuzzleRoutes(const Shell& shell, GameStarter& table, const ProgressKeeper& progress)
    : m_shell(shell),
      m_table(table),
      m_progress(progress),
      m_calendar(shell.navigator.keep(new PuzzleScreen(shell, progress))) {
    connect(m_calendar, &PuzzleScreen::dayChosen, this, [this](QDate day) { play({puzzleOn(day), day}); });
    connect(m_calendar, &PuzzleScreen::oneMoreWanted, this,
            [this](QDate like) { playOneMore(puzzleOn(like)); });
}

void PuzzleRoutes::play(const PuzzleTry& first) {
    const Player solver = Player::of(m_shell.settings.traveller());
    m_table.offerLessonBefore(*first.key.kind, solver, [this, first, solver] {
        const auto puzzle = std::make_shared<PuzzleUi>(
            PuzzleUi::Setting{
                .first = first, .host = puzzlesHost, .name = nameOf(first), .leave = calendarButton()},
            m_table.screen());
        connect(puzzle.get(), &PuzzleUi::solved, this, &PuzzleRoutes::showSolved);
        const Players players = puzzle->playersWith(solver);
        m_table.play(puzzle->opening(players), players, puzzle);
    });
}

/// As hard as the last, and in the other game.
void PuzzleRoutes::playOneMore(const PuzzleKey& last) {
    play({{allGames()[last.kind == allGames()[0] ? 1 : 0], last.grade, freshSeed()}});
}

void PuzzleRoutes::showSolved() {
    const GameSession& session = *m_table.screen().session();
    const PuzzleTry attempt = *session.puzzleTry();
    HostCard::Content card = cardAfter(attempt, m_progress.progress().of(session.players()[solversSeat].id),
                                       m_progress.newsOf(session.gameId()));
    card.buttons = {{"one-more", [] { return Tr::tr("One more"); }, "choice-shuffle",
                     [this, attempt] { playOneMore(attempt.key); }},
                    calendarButton()};
    m_shell.dialogs.openOn<HostCard>(m_table.screen(), card);
}

Dialog::ButtonSpec PuzzleRoutes::calendarButton() {
    return {"go-back", [] { return Tr::tr("The calendar"); }, "choice-puzzle", [this] { showCalendar(); }};
}

} // namespace gavestan
