#pragma once

#include "ui/kit/hot_spot.h"
#include "ui/kit/plain_drawing.h"
#include "ui/present/rulebook.h"
#include "ui/present/table_model.h"

namespace gavestan {

/// The days of the week in one row, with today's rule opened out among them.
class WeekStrip : public QObject {
    Q_OBJECT

public:
    /// Buttons go `among` the cards.
    WeekStrip(const TableModel& table, Canvas& under, Canvas& among);

    void setWeek(const Week& week, std::function<DayRule(Weather)> ruleOf);
    /// With no place, it hides.
    void setPlace(const QRectF& place, const QColor& mat, bool showsMarks);
    /// Empty before the first day, and without weather.
    std::optional<Weather> today() const;

    /// A day then turns over `duration`. With none, it does so at once.
    void beginStep(int duration) { m_duration = duration; }
    void showProgress(qreal elapsed);
    void endStep();

signals:
    void dayOpened(gavestan::Weather weather);

private:
    void followDay();
    void placeButtons();
    /// While `open` is today.
    QRectF placeOf(int day, std::optional<int> open) const;
    void draw(QPainter& painter) const;
    void drawOtherDay(QPainter& painter, const QRectF& place, int day) const;

    const TableModel& m_table;
    Week m_week;
    std::function<DayRule(Weather)> m_ruleOf;
    QRectF m_place;
    QColor m_mat;
    bool m_showsMarks = true;
    std::vector<DayMark> m_marks;
    /// While the day turns, the one that is ending, and how far the turn has come.
    std::optional<int> m_yesterday;
    qreal m_share = 1;
    int m_duration = 0;
    PlainDrawing* m_drawing;
    QList<HotSpot*> m_buttons;
};

} // namespace gavestan
