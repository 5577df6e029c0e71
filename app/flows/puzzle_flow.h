#pragma once

#include "app/flows/table_flow.h"
#include "ui/screens/puzzle/puzzle_screen.h"

namespace gavestan {

/// The way from the calendar to a day's puzzle, and from each puzzle to one more.
class PuzzleFlow : public QObject {
    Q_OBJECT

public:
    PuzzleFlow(const Shell& shell, TableFlow& table, const ProgressKeeper& progress);

    PuzzleScreen& calendar() const { return *m_calendar; }
    void showCalendar() {
        m_table.leaveFor(*m_calendar);
        m_calendar->makeSureWhoPlays();
    }

private:
    void play(const PuzzleTry& first);
    void playOneMore(const PuzzleKey& last);
    void showSolved();
    Dialog::ButtonSpec calendarButton();

    const Shell& m_shell;
    TableFlow& m_table;
    const ProgressKeeper& m_progress;
    PuzzleScreen* m_calendar;
};

} // namespace gavestan
