#pragma once

#include "app/game_starter.h"
#include "ui/puzzle/puzzle_screen.h"

namespace gavestan {

/// The way from the calendar to a day's puzzle, and from each puzzle to one more.
class PuzzleRoutes : public QObject {
    Q_OBJECT

public:
    PuzzleRoutes(const Shell& shell, GameStarter& table, const ProgressKeeper& progress);

    PuzzleScreen& calendar() const { return *m_calendar; }
    void showCalendar() { m_table.leaveFor(*m_calendar); }

private:
    void play(const PuzzleTry& first);
    void playOneMore(const PuzzleKey& last);
    void showSolved();
    Dialog::ButtonSpec calendarButton();

    const Shell& m_shell;
    GameStarter& m_table;
    const ProgressKeeper& m_progress;
    PuzzleScreen* m_calendar;
};

} // namespace gavestan
