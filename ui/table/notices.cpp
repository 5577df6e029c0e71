#include "ui/table/notices.h"

#include "ui/kit/art.h"
#include "ui/kit/canvas.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"

#include <QPainterPath>

namespace gavestan {
namespace {

/// A card as small as it can be read: its number alone, or its picture.
void drawChip(QPainter& painter, const QRectF& chip, const CardLook& look) {
    if (look.style == CardLook::Style::Number || look.style == CardLook::Style::NumberOnPicture) {
        const bool isDark = look.style == CardLook::Style::NumberOnPicture;
        fillRounded(painter, chip, 4, isDark ? colour::pomegranate : colour::ivory,
                    QPen(isDark ? colour::ivory : colour::ink, 1));
        drawNumber(painter, chip.center(), look.number, isDark ? 16 : 20,
                   isDark ? colour::ivory : colour::ink);
        return;
    }
    QRectF picture(
        {}, (look.isCard() ? QSizeF(5, 7) : QSizeF(180, 204)).scaled(chip.size(), Qt::KeepAspectRatio));
    picture.moveCenter(chip.center());
    drawArt(painter, picture, look.art);
}

struct Ribbon {
    QRectF outline;
    QRectF portrait;
    QRectF words;
    int size = 0;
};

/// Large text that is too long for one line gets two.
Ribbon ribbonFor(const QRectF& place, const Prompt& prompt) {
    const int size = prompt.isLarge ? 50 : 25;
    const QRectF room = grown(place, -3);
    const qreal face = prompt.isLarge ? 92 : std::min(place.height(), 66.0);
    const qreal start = 22 + face + 8;
    constexpr qreal end = 52;
    const qreal wanted = textWidth(prompt.line, size) + start + end + 16;
    const qreal oneLine = prompt.isLarge ? 84 : 50;

    QRectF outline(0, 0, std::clamp(wanted, 560.0, room.width()),
                   wanted > room.width() ? room.height() : oneLine);
    outline.moveCenter(room.center());
    const MatFrame at{outline, readingDirection()};
    return {outline, at(22, (outline.height() - face) / 2, face, face),
            at(start, 2, outline.width() - start - end, outline.height() - 4), size};
}

void drawRosette(QPainter& painter, QPointF centre) {
    fillPolygon(painter, star(centre, 11, 8, 0.75), colour::turquoise);
    fillRounded(painter, squareAround(centre, 7), 4, colour::lapis);
}

} // namespace

int promptTextSize(const QRectF& place, const Prompt& prompt) {
    const Ribbon ribbon = ribbonFor(place, prompt);
    return fittedSize(prompt.line, ribbon.words.size(), ribbon.size);
}

void drawPrompt(QPainter& painter, const QRectF& place, const Prompt& prompt) {
    const auto [ribbon, portrait, words, size] = ribbonFor(place, prompt);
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
    drawRosette(
        painter,
        MatFrame{ribbon, readingDirection()}(ribbon.width() - 36, ribbon.height() / 2, 0, 0).center());
    if (prompt.portrait.isEmpty()) {
        drawRosette(painter, MatFrame{ribbon, readingDirection()}(36, ribbon.height() / 2, 0, 0).center());
    } else {
        drawArt(painter, portrait, prompt.portrait);
    }
    drawText(painter, words, prompt.line, {size, colour::ink});
}

void drawNote(QPainter& painter, const QRectF& place, const QString& note, const Skin& skin) {
    if (note.isEmpty()) {
        return;
    }
    const MatFrame at{place, readingDirection()};
    drawArt(painter, at(0, place.height() / 2 - 23, 46, 46), skin.limitArt());
    drawText(painter, at(54, 0, place.width() - 54, place.height()), note, {21, colour::ivory, Align::Start});
}

QString timesOrDash(int count) {
    return count == 0 ? QStringLiteral("–") : u'×' + digits(count);
}

void drawUnseen(QPainter& painter, const QRectF& place, const MemoryAids& aids, const Presenter& presenter) {
    if (aids.unseen.empty()) {
        return;
    }
    const qreal line = std::max(17.0, place.height() * 0.25);
    const auto kinds = static_cast<qreal>(aids.unseen.size());
    const qreal width = std::min(46.0, (place.width() - 8) / kinds);
    const MatFrame at{place, readingDirection()};
    fillRounded(painter, place, 10, QColor(14, 8, 16, 120));
    const qreal heading = place.height() >= 56 ? line : 3; // a strip that is pressed flat has no room for one
    if (heading == line) {
        drawText(painter, at(4, 0, place.width() - 8, line), Tr::tr("Not seen yet"),
                 {qRound(line * 0.8), colour::quiet});
    }

    qreal x = (place.width() - width * kinds) / 2;
    for (const MemoryAids::Unseen& unseen : aids.unseen) {
        const QRectF chip = at(x + 2, heading, width - 4, place.height() - heading - line - 3);
        drawChip(painter, chip, presenter.look(unseen.face, std::nullopt));
        if (unseen.count == 0) {
            drawStrike(painter, chip);
        }
        drawText(painter, at(x, place.height() - line - 3, width, line + 2), timesOrDash(unseen.count),
                 {qRound(line * 0.88)});
        x += width;
    }
}

void drawOwnTotal(QPainter& painter, const QRectF& place, const MemoryAids& aids, const Skin& skin) {
    if (!aids.ownTotal) {
        return;
    }
    const QRectF heading(place.left() + 3, place.top() + 4, place.width() - 6, 24);
    fillRounded(painter, grown(place, -1.5), 10, aids.isOverLimit ? colour::pomegranate : colour::ivory,
                QPen(colour::ink, 2));
    if (aids.isOverLimit) {
        drawArt(painter, squareAround(heading.center(), 30), skin.limitArt());
    } else {
        drawText(painter, heading, Tr::tr("Total"), {16, colour::ink});
    }
    drawNumber(painter, {place.center().x(), place.bottom() - 23}, *aids.ownTotal, 32,
               aids.isOverLimit ? colour::ivory : colour::ink);
}

} // namespace gavestan
