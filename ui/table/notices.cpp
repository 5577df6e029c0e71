#include "ui/table/notices.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/kit/stage.h"
#include "ui/kit/text.h"

#include <QPainterPath>

namespace gavestan {
namespace {

/// A card as small as it can be read: its number alone, or its picture.
void drawChip(QPainter& painter, const QRectF& chip, const CardLook& look) {
    if (look.style == CardLook::Style::Number || look.style == CardLook::Style::Bomb) {
        const bool isBomb = look.style == CardLook::Style::Bomb;
        fillRounded(painter, chip, 4, isBomb ? colour::pomegranate : colour::ivory,
                    QPen(isBomb ? colour::ivory : colour::ink, 1));
        drawNumber(painter, chip.center(), look.number, isBomb ? 16 : 20,
                   isBomb ? colour::ivory : colour::ink);
        return;
    }
    QRectF picture(
        {}, (look.isCard() ? QSizeF(5, 7) : QSizeF(180, 204)).scaled(chip.size(), Qt::KeepAspectRatio));
    picture.moveCenter(chip.center());
    drawArt(painter, picture, look.art);
}

} // namespace

void drawPrompt(QPainter& painter, const QString& line) {
    constexpr int size = 25;
    constexpr qreal end = 62;
    const QRectF room = grown(promptPlace, -3);
    QRectF ribbon(0, 0, std::clamp(textWidth(line, size) + 2 * end + 12, 560.0, room.width()), room.height());
    ribbon.moveCenter(room.center());
    const qreal y = ribbon.center().y();

    QPainterPath outline({ribbon.left() + 28, ribbon.top()});
    outline.lineTo(ribbon.right() - 28, ribbon.top());
    outline.quadTo(ribbon.right() - 18, y - 8, ribbon.right(), y);
    outline.quadTo(ribbon.right() - 18, y + 8, ribbon.right() - 28, ribbon.bottom());
    outline.lineTo(ribbon.left() + 28, ribbon.bottom());
    outline.quadTo(ribbon.left() + 18, y + 8, ribbon.left(), y);
    outline.quadTo(ribbon.left() + 18, y - 8, ribbon.left() + 28, ribbon.top());
    painter.setPen(QPen(colour::ink, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour::ivory);
    painter.drawPath(outline);
    for (const qreal x : {ribbon.left() + 36, ribbon.right() - 36}) {
        fillPolygon(painter, star({x, y}, 11, 8, 0.75), colour::turquoise);
        fillRounded(painter, squareAround({x, y}, 7), 4, colour::lapis);
    }
    drawText(painter, ribbon.adjusted(end - 8, 2, 8 - end, -2), line, {size, colour::ink});
}

void drawNote(QPainter& painter, const QRectF& place, const QString& note) {
    if (note.isEmpty()) {
        return;
    }
    const MatFrame at{place, QLocale().textDirection()};
    drawArt(painter, at(0, place.height() / 2 - 23, 46, 46), "icon-bomb");
    drawText(painter, at(54, 0, place.width() - 54, place.height()), note, {21, colour::ivory, Align::Start});
}

void drawUnseen(QPainter& painter, const QRectF& place, const MemoryAids& aids, const Presenter& presenter) {
    if (aids.unseen.empty()) {
        return;
    }
    const qreal line = std::max(17.0, place.height() * 0.25);
    const auto kinds = static_cast<qreal>(aids.unseen.size());
    const qreal width = std::min(46.0, (place.width() - 8) / kinds);
    const MatFrame at{place, QLocale().textDirection()};
    fillRounded(painter, place, 10, QColor(14, 8, 16, 120));
    drawText(painter, at(4, 0, place.width() - 8, line), Tr::tr("Not seen yet"),
             {qRound(line * 0.8), colour::quiet});

    qreal x = (place.width() - width * kinds) / 2;
    for (const MemoryAids::Unseen& unseen : aids.unseen) {
        {
            const PainterState state(painter);
            painter.setOpacity(unseen.count == 0 ? 0.3 : 1);
            drawChip(painter, at(x + 2, line, width - 4, place.height() - 2 * line - 3),
                     presenter.look(unseen.face, std::nullopt));
        }
        const QString count = unseen.count == 0 ? QStringLiteral("–") : u'×' + digits(unseen.count);
        drawText(painter, at(x, place.height() - line - 3, width, line + 2), count, {qRound(line * 0.88)});
        x += width;
    }
}

void drawOwnTotal(QPainter& painter, const QRectF& place, const MemoryAids& aids) {
    if (!aids.ownTotal) {
        return;
    }
    const QRectF heading(place.left() + 3, place.top() + 4, place.width() - 6, 24);
    fillRounded(painter, grown(place, -1.5), 10, aids.isDoomed ? colour::pomegranate : colour::ivory,
                QPen(colour::ink, 2));
    if (aids.isDoomed) {
        drawArt(painter, squareAround(heading.center(), 30), "icon-bomb");
    } else {
        drawText(painter, heading, Tr::tr("Total"), {16, colour::ink});
    }
    drawNumber(painter, {place.center().x(), place.bottom() - 23}, *aids.ownTotal, 32,
               aids.isDoomed ? colour::ivory : colour::ink);
}

} // namespace gavestan
