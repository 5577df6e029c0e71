#pragma once

#include "ui/kit/button.h"
#include "ui/kit/cached_drawing.h"

#include <QDate>

#include <set>

namespace gavestan {

/// One day of the calendar. It has a flame once its puzzle is solved.
class DayButton : public Pressable {
    Q_OBJECT

public:
    struct State {
        QDate day;
        bool isSolved = false;
        bool isToday = false;
    };

    explicit DayButton(Canvas* canvas);

    QDate day() const { return m_state.day; }
    void setState(const State& state);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    State m_state;
};

/// A month of puzzles in the reader's calendar. Its weeks begin on Saturday, as the grades do.
class PuzzleCalendar : public Canvas {
    Q_OBJECT

public:
    static constexpr QSizeF shape{610, 596};

    explicit PuzzleCalendar(Canvas* screen);

    /// The days after `today` cannot be played yet.
    void setDays(std::set<QDate> solved, QDate today);

signals:
    void chosen(QDate day);

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    Button* addTurner(const QString& name, const Phrase& label, int months);
    void showMonth();

    std::set<QDate> m_solved;
    QDate m_today;
    /// Any day of the month that shows.
    QDate m_shown;
    CachedDrawing* m_month;
    Button* m_earlier;
    Button* m_later;
    std::vector<DayButton*> m_days;
};

} // namespace gavestan
