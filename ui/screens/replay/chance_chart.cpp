#include "ui/screens/replay/chance_chart.h"

#include "ui/kit/art.h"
#include "ui/kit/keys.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/coaching.h"
#include "ui/present/table_layout.h"
#include "ui/words/side_wording.h"

#include <QMouseEvent>

#include <ranges>

namespace gavestan {
namespace {

constexpr qreal legendWidth = 290;

/// A side has one line.
Seats seatsWithALine(const Players& players) {
    Seats seats;
    std::ranges::copy_if(allSeats(players.seatCount()), std::back_inserter(seats),
                         [&](Seat seat) { return players.sides().keeperFor(seat) == seat; });
    return seats;
}

QString markOf(Seat seat, const Players& players) {
    return players.sides().empty() ? portraitArt(players[seat].portrait) : artOf(players.sides()[seat]);
}

/// The dashes differ as well as the colours.
QPen lineOf(Seat seat, bool isPerson) {
    constexpr std::array colours{colour::saffron,          colour::turquoise, colour::ivory,
                                 QColor(0xFF, 0x8A, 0x9B), colour::grass,     QColor(0x9D, 0xB8, 0xFF)};
    static const QList<QList<qreal>> dashes{{1, 0}, {3, 2}, {0.1, 2}, {5, 2, 0.1, 2}, {8, 2.5}, {1.5, 3}};
    QPen pen(colours.at(numberOf(seat)), isPerson ? 4.5 : 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (seat != Seat{0}) {
        pen.setDashPattern(dashes.at(numberOf(seat)));
    }
    return pen;
}

} // namespace

ChanceChart::ChanceChart(std::vector<Review::Point> points, Players players, Canvas* canvas)
    : QAbstractSlider(canvas), m_points(std::move(points)), m_players(std::move(players)) {
    setOrientation(Qt::Horizontal);
    setLayoutDirection(Qt::LeftToRight); // as the replay's timeline
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setMouseTracking(true);
    setMaximum(static_cast<int>(m_points.size()) - 1);
    connect(this, &ChanceChart::valueChanged, this, &ChanceChart::describe);
    describe();
}

QPoint ChanceChart::pixelOf(int point) const {
    return Canvas::of(*this).toPixels().map(placeOf(point, 0.5)).toPoint() - pos();
}

void ChanceChart::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const QRectF& bounds = painter.bounds();
    fillRounded(painter, grown(bounds, -3), 14, colour::tile);
    for (const double chance : {0.0, 0.5, 1.0}) {
        const QPointF start = placeOf(0, chance);
        painter.setPen(QPen(colour::emptyPlace, 1));
        painter.drawLine(start, placeOf(maximum(), chance));
        drawText(painter, {bounds.left() + 8, start.y() - 12, 56, 24}, percent(chance), {17, colour::quiet});
    }
    painter.setPen(QPen(colour::ivory, 2));
    painter.drawLine(placeOf(value(), 0), placeOf(value(), 1));
    drawLines(painter);
    for (const Seat seat : seatsWithALine(m_players)) {
        drawArtWithin(painter, squareAround(placeOf(value(), pointAt(value()).outlook[seat]), 36),
                      markOf(seat, m_players));
    }
    drawLegend(painter,
               {bounds.right() - legendWidth, bounds.top() + 8, legendWidth - 14, bounds.height() - 16});
    if (hasFocus() && isKeyboardInUse(*this)) {
        drawFocusRing(painter, grown(bounds, -3), 14);
    }
}

void ChanceChart::mouseMoveEvent(QMouseEvent* event) {
    const qreal x = Canvas::of(*this).toPixels().inverted().map(event->position() + pos()).x();
    setValue(qRound((x - plot().left()) / plot().width() * maximum()));
}

void ChanceChart::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    emit chosen(pointAt(value()).position);
}

void ChanceChart::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    // The second half of the click that opened the review must not close it.
}

void ChanceChart::keyPressEvent(QKeyEvent* event) {
    if (isPressKey(*event) && !event->isAutoRepeat()) {
        emit chosen(pointAt(value()).position);
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        event->ignore(); // they lead to the buttons
    } else {
        QAbstractSlider::keyPressEvent(event);
    }
}

QRectF ChanceChart::plot() const {
    return Canvas::of(*this)
        .toPixels()
        .inverted()
        .mapRect(QRectF(geometry()))
        .adjusted(86, 24, -legendWidth - 28, -24);
}

QPointF ChanceChart::placeOf(int point, double chance) const {
    const QRectF area = plot();
    return {area.left() + area.width() * point / std::max(1, maximum()),
            area.bottom() - area.height() * chance};
}

void ChanceChart::drawLines(QPainter& painter) const {
    for (const Seats seats = seatsWithALine(m_players);
         const Seat seat : seats | std::views::reverse) { // the first seat, usually a person's, on top

        const QPen pen = lineOf(seat, m_players[seat].isPerson());
        QPolygonF line;
        for (int point = 0; point <= maximum(); ++point) {
            line.append(placeOf(point, pointAt(point).outlook[seat]));
            fillRounded(painter, squareAround(line.last(), pen.widthF() + 4), 5, pen.color());
        }
        painter.setPen(pen);
        painter.drawPolyline(line);
    }
}

void ChanceChart::drawLegend(QPainter& painter, const QRectF& place) const {
    const qreal height = std::min(46.0, place.height() / seatsWithALine(m_players).size());
    qreal top = (place.height() - height * seatsWithALine(m_players).size()) / 2;
    const MatLayout at{place, readingDirection()};
    for (const Seat seat : seatsWithALine(m_players)) {
        const QRectF sample = at(2, top + height / 2, 34, 0);
        painter.setPen(lineOf(seat, m_players[seat].isPerson()));
        painter.drawLine(sample.topLeft(), sample.topRight());
        drawArtWithin(painter, at(44, top + height / 2 - 16, 32, 32), markOf(seat, m_players));
        drawText(painter, at(82, top, 130, height), partyName(m_players, seat),
                 {20, colour::ivory, Align::Start});
        drawText(painter, at(214, top, 62, height), percent(pointAt(value()).outlook[seat]), {20});
        top += height;
    }
}

void ChanceChart::describe() {
    QStringList chances;
    for (const Seat seat : seatsWithALine(m_players)) {
        chances.append(
            Tr::tr("%1: %2").arg(partyName(m_players, seat), percent(pointAt(value()).outlook[seat])));
    }
    setAccessibleName(Tr::tr("Chance to win"));
    setAccessibleDescription(chances.join(Tr::tr("; ")));
}

} // namespace gavestan
