#include "ui/table/week_strip.h"

#include "ui/kit/art.h"
#include "ui/kit/canvas.h"
#include "ui/kit/shapes.h"
#include "ui/present/weather_wording.h"
#include "ui/table/day_plate.h"

#include <QEasingCurve>

namespace gavestan {
namespace {

/// Today stands out over the strip's edges by this much.
constexpr qreal todaysOverhang = 4;

QRectF between(const QRectF& from, const QRectF& to, qreal share) {
    return {from.topLeft() + (to.topLeft() - from.topLeft()) * share,
            from.size() + (to.size() - from.size()) * share};
}

} // namespace

WeekStrip::WeekStrip(const TableModel& table, Canvas& under, Canvas& among)
    : m_table(table),
      m_drawing(new PlainDrawing([this](QPainter& painter, const QRectF&) { draw(painter); }, &under)) {
    m_drawing->setObjectName("week");
    for (int day = 0; day < longestWeek; ++day) {
        const auto name = [this, day] {
            const QString weather = weatherName(weatherOn(m_week, day));
            return day == m_table.day() ? Tr::tr("Today: %1").arg(weather)
                                        : Tr::tr("Day %1: %2").arg(digits(day + 1), weather);
        };
        HotSpot* button = m_buttons.emplaceBack(new HotSpot("weekday-" + QString::number(day), name, &among));
        button->setDescription(
            [this, day] { return m_week.empty() ? QString() : m_ruleOf(weatherOn(m_week, day)).words; });
        connect(button, &HotSpot::clicked, this, [this, day] { emit dayOpened(weatherOn(m_week, day)); });
    }
    setPlace({}, {}, true);
    connect(&table, &TableModel::dayChanged, this, &WeekStrip::followDay);
    connect(&table, &TableModel::readoutsChanged, this, [this] {
        if (std::exchange(m_marks, m_table.readouts().dayMarks) != m_table.readouts().dayMarks) {
            m_drawing->update();
        }
    });
}

void WeekStrip::setWeek(const Week& week, std::function<DayRule(Weather)> ruleOf) {
    m_week = week;
    m_ruleOf = std::move(ruleOf);
}

void WeekStrip::setPlace(const QRectF& place, const QColor& mat, bool showsMarks) {
    m_place = place;
    m_mat = mat;
    m_showsMarks = showsMarks;
    Canvas::of(*m_drawing).place(m_drawing, grown(place, todaysOverhang + 3))->setVisible(!place.isEmpty());
    m_drawing->update();
    placeButtons();
}

std::optional<Weather> WeekStrip::today() const {
    return m_table.day() && !m_week.empty() ? std::optional(weatherOn(m_week, *m_table.day())) : std::nullopt;
}

void WeekStrip::showProgress(qreal elapsed) {
    if (m_share < 1) {
        m_share = elapsed >= m_duration ? 1 : elapsed / m_duration;
        m_drawing->update();
    }
}

void WeekStrip::endStep() {
    m_duration = 0;
    showProgress(0);
    m_yesterday = m_table.day();
}

void WeekStrip::followDay() {
    m_marks.clear(); // they were yesterday's
    m_share = m_duration > 0 ? 0 : 1;
    m_yesterday = m_duration > 0 ? m_yesterday : m_table.day();
    m_drawing->update();
    placeButtons();
}

void WeekStrip::placeButtons() {
    for (int day = 0; HotSpot * button : std::as_const(m_buttons)) {
        const bool shows = day < m_week.size() && !m_place.isEmpty();
        button->setUsable(shows);
        button->setVisible(shows);
        if (shows) {
            Canvas::of(*button).place(button, placeOf(day, m_table.day()));
        }
        ++day;
    }
}

QRectF WeekStrip::placeOf(int day, std::optional<int> open) const {
    const int others = m_week.size() - (open ? 1 : 0);
    const qreal opened =
        open ? std::min(m_place.width() < 1100 ? 540.0 : 568.0, m_place.width() - 40 * others) : 0;
    const qreal step = std::min(104.0, (m_place.width() - opened) / std::max(1, others));
    const qreal start = (m_place.width() - opened - step * others) / 2 + step * day +
                        (open && day > *open ? opened - step : 0);
    const MatLayout at{m_place, m_drawing->layoutDirection()};
    return day == open ? at(start, -todaysOverhang, opened, at.height() + 2 * todaysOverhang)
                       : at(start, 0, step, at.height());
}

void WeekStrip::draw(QPainter& painter) const {
    if (m_week.empty() || m_place.isEmpty()) {
        return;
    }
    const std::optional<int> open = m_table.day();
    const qreal share = QEasingCurve(QEasingCurve::InOutSine).valueForProgress(m_share);
    drawMat(painter, m_place, m_mat, 0);
    for (int day = 0; day < m_week.size(); ++day) {
        if (day != open) {
            drawOtherDay(painter, between(placeOf(day, m_yesterday), placeOf(day, open), share), day);
        }
    }
    if (const std::optional<Weather> weather = today()) {
        const QRectF plate = between(placeOf(m_yesterday.value_or(*open), m_yesterday.value_or(*open)),
                                     placeOf(*open, open), share);
        fillRounded(painter, plate, 18, colour::today, QPen(colour::ink, 3));
        painter.setOpacity(share);
        drawDayInBrief(painter, plate, *weather, m_ruleOf(*weather));
        painter.setOpacity(1);
    }
}

void WeekStrip::drawOtherDay(QPainter& painter, const QRectF& place, int day) const {
    const auto mark = std::ranges::find_if(m_marks, [&](const DayMark& one) {
        return one.day == day && (one.isProposed ? m_table.asking() == Asking::APerson : m_showsMarks);
    });
    const bool isMarked = mark != m_marks.end();
    const bool isPast = day < m_table.day() && !isMarked;
    const QRectF cell = middleOf(place, {std::min(place.width() - 4, 88.0), place.height() - 10});
    if (isMarked) {
        fillRounded(painter, cell, 10, mark->isProposed ? colour::lapis : m_mat.lighter(190),
                    mark->isProposed ? dashedPen(colour::ivory) : QPen(Qt::NoPen));
    }
    const qreal side = std::min(isPast ? 40.0 : 52.0, cell.width());
    const MatLayout at{cell, m_drawing->layoutDirection()};
    const PainterState state(painter);
    painter.setOpacity(isPast ? 0.5 : 1);
    drawArt(painter,
            isMarked ? at(0, (at.height() - side) / 2, side, side) : squareAround(cell.center(), side),
            artOf(m_week[day]));
    if (isMarked) {
        drawArtWithin(painter,
                      at(at.width() * 0.55, at.height() * 0.3, at.width() * 0.45 - 2, at.height() * 0.7 - 2),
                      mark->art);
    }
}

} // namespace gavestan
