#pragma once

#include "ui/parts/solo_screen.h"
#include "ui/screens/puzzle/calendar.h"

namespace gavestan {

QString gradeInWords(Grade grade);

/// Today's puzzle, the calendar of the days before, and one more.
class PuzzleScreen : public SoloScreen {
    Q_OBJECT

public:
    PuzzleScreen(const Shell& shell, const ProgressKeeper& progress);

    Phrase title() const override;

signals:
    void dayChosen(QDate day);
    void oneMoreWanted(QDate like);

protected:
    void showProgress() override;
    void arrange() override;

private:
    void drawToday(QPainter& painter, const QRectF& bounds) const;

    /// The day that the card shows, so that Play gives the puzzle that it names.
    QDate m_today = today();
    bool m_isSolved = false;
    CachedDrawing* m_card;
    Button* m_play;
    Button* m_more;
    PuzzleCalendar* m_calendar = new PuzzleCalendar(this);
};

} // namespace gavestan
