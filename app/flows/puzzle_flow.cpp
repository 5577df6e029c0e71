#include "app/flows/puzzle_flow.h"

#include "core/game/registry.h"
#include "ui/screens/puzzle/solved_card.h"

namespace gavestan {

PuzzleFlow::PuzzleFlow(const Shell& shell, TableFlow& table, const ProgressKeeper& progress)
    : m_shell(shell),
      m_table(table),
      m_progress(progress),
      m_calendar(shell.navigator.keep(new PuzzleScreen(shell, progress))) {
    connect(m_calendar, &PuzzleScreen::dayChosen, this, [this](QDate day) { play({puzzleOn(day), day}); });
    connect(m_calendar, &PuzzleScreen::oneMoreWanted, this,
            [this](QDate like) { playOneMore(puzzleOn(like)); });
}

void PuzzleFlow::play(const PuzzleTry& first) {
    const Player solver = Player::of(m_shell.settings.traveller());
    m_table.offerLessonsBefore(*first.key.kind, {}, {solver}, [this, first, solver] {
        m_table.playPuzzle({.first = first, .host = puzzlesHost, .name = nameOf(first)}, solver,
                           calendarButton(), [this] { showSolved(); });
    });
}

/// As hard as the last, and in the other game.
void PuzzleFlow::playOneMore(const PuzzleKey& last) {
    play({{allGames()[last.kind == allGames()[0] ? 1 : 0], last.grade, freshSeed(), last.sky}});
}

void PuzzleFlow::showSolved() {
    const GameSession& session = m_table.session();
    const PuzzleTry attempt = *session.puzzleTry();
    HostCard::Content card = cardAfter(attempt, m_progress.progress().of(session.players()[solversSeat].id),
                                       m_progress.earnedIn(session.gameId()));
    card.buttons = {
        {"one-more", Tr::phrase("One more"), "choice-shuffle", [this, attempt] { playOneMore(attempt.key); }},
        calendarButton()};
    m_shell.dialogs.openOn<HostCard>(m_table.screen(), card);
}

Dialog::ButtonSpec PuzzleFlow::calendarButton() {
    return {"go-back", Tr::phrase("The calendar"), "choice-puzzle", [this] { showCalendar(); }};
}

} // namespace gavestan
