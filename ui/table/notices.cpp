#include "ui/table/notices.h"

#include "ui/kit/art.h"
#include "ui/kit/canvas.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/table/illustrations.h"

namespace gavestan {
namespace {

constexpr qreal picturesWidth = 240;

struct Ribbon {
    QRectF outline;
    QRectF portrait;
    QRectF words;
    int size = 0;
};

/// It is as long as its words need, and as high as its place if they need two lines.
Ribbon ribbonFor(const QRectF& place, const Prompt& prompt) {
    const int size = prompt.isLarge ? 50 : 25;
    const QRectF room = grown(place, -2);
    const qreal face = std::min(room.height() - 8, prompt.isLarge ? 72.0 : 60.0);
    const qreal start = 30 + face + 8;
    constexpr qreal end = 52;
    const qreal wanted =
        textWidth(prompt.line(), size) + start + end + 16 + (prompt.pictures.empty() ? 0 : picturesWidth);
    const bool fillsItsPlace = prompt.look == PromptLook::Caption || wanted > room.width();
    const QRectF outline = fillsItsPlace ? room : middleOf(room, {std::max(wanted, 560.0), face + 12});
    const MatLayout at{outline, readingDirection()};
    return {outline, at(30, (outline.height() - face) / 2, face, face),
            at(start, 2, outline.width() - start - end, outline.height() - 4), size};
}

void drawOnRibbon(QPainter& painter, const QRectF& place, const Prompt& prompt) {
    const auto [outline, portrait, words, size] = ribbonFor(place, prompt);
    drawRibbon(painter, outline);
    drawRosette(
        painter,
        MatLayout{outline, readingDirection()}(outline.width() - 38, outline.height() / 2, 0, 0).center());
    if (prompt.portrait.isEmpty()) {
        drawRosette(painter, portrait.center());
    } else {
        drawArt(painter, portrait, prompt.portrait);
    }
    if (prompt.look == PromptLook::Caption) {
        drawInEach(painter, words, prompt.languages, prompt.line, {26, colour::ink}, colour::lapis);
    } else if (prompt.pictures.empty()) {
        drawText(painter, words, prompt.line(), {size, colour::ink});
    } else {
        const MatLayout at{words, readingDirection()};
        const qreal pictures = std::min(picturesWidth, at.width() * 0.4);
        drawIllustration(painter, at(0, 2, pictures, at.height() - 4), prompt.pictures);
        drawText(painter, at(pictures + 4, 0, at.width() - pictures - 4, at.height()), prompt.line(),
                 {20, colour::quietInk});
    }
}

void drawOnPlate(QPainter& painter, const QRectF& place, const Prompt& prompt) {
    const auto lines = static_cast<qreal>(prompt.languages.size());
    const qreal wanted = lines * textHeight(prompt.line(), 23, place.width() - 32) + 82;
    const QRectF plate = middleOf(grown(place, -2), {place.width(), wanted});
    const qreal face = plate.height() < 110 ? 0 : 54;
    fillRounded(painter, plate, 18, colour::ivory, QPen(colour::ink, 3));
    const QRectF portrait = squareAround({plate.center().x(), plate.top() + 8 + face / 2}, face);
    if (face > 0 && prompt.portrait.isEmpty()) {
        drawRosette(painter, portrait.center());
    } else if (face > 0) {
        drawArt(painter, portrait, prompt.portrait);
    }
    drawInEach(painter, plate.adjusted(14, face + 8, -14, -8), prompt.languages, prompt.line,
               {23, colour::ink}, colour::lapis);
}

void drawQuestion(QPainter& painter, QRectF room, const Prompt& prompt) {
    if (prompt.pictures.empty()) {
        drawText(painter, room, prompt.line(), {prompt.isLarge ? 40 : 24, colour::ink});
        return;
    }
    if (room.height() > 104) {
        drawText(painter, takeBottom(room, 46, 2), prompt.line(), {18, colour::quietInk});
    }
    drawIllustration(painter, room, prompt.pictures);
}

void drawNumberChip(QPainter& painter, const QRectF& chip, const CardLook& look, bool isGone) {
    const bool isDark = look.style == CardLook::Style::NumberOnPicture;
    const qreal size =
        std::min(chip.width() * (isDark || look.number > 9 ? 0.56 : 0.72), chip.height() * 0.72);
    if (!isGone) {
        const QColor light = look.change ? colour::today : colour::ivory;
        fillRounded(painter, chip, 6, isDark ? colour::pomegranate : light);
        if (isDark) {
            fillRounded(painter, squareAround(chip.center(), size * 1.64), size,
                        look.change ? light : colour::ink);
        }
    }
    const QColor ink = isDark && !look.change ? colour::ivory : colour::ink;
    drawNumber(painter, chip.center(), look.number, size, isGone ? colour::unavailable : ink);
}

/// A card as small as it can be read: its number alone, or its picture.
void drawChip(QPainter& painter, const QRectF& chip, const CardLook& look, bool isGone) {
    if (isGone) {
        fillRounded(painter, chip, 6, Qt::transparent, dashedPen(colour::unavailable));
    }
    if (look.style == CardLook::Style::Number || look.style == CardLook::Style::NumberOnPicture) {
        drawNumberChip(painter, chip, look, isGone);
    } else {
        const PainterState state(painter);
        painter.setOpacity(isGone ? 0.35 : 1);
        drawArt(painter,
                middleOf(chip, (look.isCard() ? QSizeF(5, 7) : QSizeF(180, 204))
                                   .scaled(chip.size(), Qt::KeepAspectRatio)),
                look.art);
    }
    if (isGone) {
        painter.setPen(QPen(colour::unavailable, 2));
        painter.drawLine(grown(chip, -4).bottomLeft(), grown(chip, -4).topRight());
    }
}

/// Four dots to a line, under each chip, or beside it in a row that is low and wide.
void drawTallyRow(QPainter& painter, const QRectF& row, const std::vector<CardTally::Count>& kinds,
                  const Presenter& presenter) {
    const MatLayout at{row, readingDirection()};
    const qreal width = row.width() / static_cast<qreal>(kinds.size());
    const bool isLow = row.height() < 64 && width > 96;
    const qreal step = std::min(isLow ? 11.0 : 13.0, (width - 9) / 4);
    const qreal dots = (width > 60 ? 2 : 1) * step + 4;
    for (qreal start = 0; const CardTally::Count& kind : kinds) {
        const MatLayout cell{at(std::exchange(start, start + width), 0, width, row.height()),
                             readingDirection()};
        const QRectF chip =
            middleOf(isLow ? cell(0, 0, width - 56, row.height()) : cell(0, 0, width, row.height() - dots),
                     {width - 5, width * 1.15});
        const QPointF first = isLow ? cell(width - 30, row.height() / 2 - step, 0, 0).center()
                                    : QPointF(chip.center().x(), chip.bottom() + 4);
        drawChip(painter, chip, presenter.look(kind.face, std::nullopt), kind.count == 0);
        for (int dot = 0; dot < kind.count; ++dot) {
            const int line = dot / 4;
            const qreal across = dot % 4 - (std::min(4, kind.count - line * 4) - 1) / 2.0;
            const QPointF centre = first + QPointF(across, line + 0.5) * step;
            fillRounded(painter, squareAround(centre, step - 1), step, colour::saffron);
        }
    }
}

} // namespace

void drawPrompt(QPainter& painter, const QRectF& place, const Prompt& prompt) {
    if (textOf(prompt.line).isEmpty()) {
        return;
    }
    switch (prompt.look) {
    case PromptLook::Ribbon:
    case PromptLook::Caption: drawOnRibbon(painter, place, prompt); break;
    case PromptLook::Plate: drawOnPlate(painter, place, prompt); break;
    case PromptLook::Question: drawQuestion(painter, place.adjusted(4, 4, -4, -4), prompt); break;
    }
}

int ribbonTextSize(const QRectF& place, const Prompt& prompt) {
    const Ribbon ribbon = ribbonFor(place, prompt);
    return fittedSize(prompt.line(), ribbon.words.size(), ribbon.size);
}

QString timesOrDash(int count) {
    return count == 0 ? QStringLiteral("–") : u'×' + digits(count);
}

void drawTally(QPainter& painter, const QRectF& place, const CardTally& tally, const Presenter& presenter,
               const QColor& mat) {
    if (tally.counts.empty()) {
        return;
    }
    std::vector<CardTally::Count> numbers;
    std::vector<CardTally::Count> others;
    for (const CardTally::Count& kind : tally.counts) {
        const CardLook look = presenter.look(kind.face, std::nullopt);
        const bool isPlainNumber = look.style == CardLook::Style::Number && look.name.isEmpty();
        (isPlainNumber ? numbers : others).push_back(kind);
    }
    fillRounded(painter, place, 16, mat.lighter(190));
    QRectF rest = place.adjusted(8, 8, -8, -4);
    const bool hasTwoRows = !numbers.empty() && !others.empty();
    if (rest.height() <= 90) { // a mere strip has no room for a heading
        drawTallyRow(painter, middleOf(rest, {rest.width(), 64}), tally.counts, presenter);
        return;
    }

    const MatLayout at{takeTop(rest, hasTwoRows ? rest.height() * 0.47 : 36, 2), readingDirection()};
    const qreal heading = hasTwoRows ? at.width() * 3 / 8 : at.width();
    const qreal height = hasTwoRows ? at.height() - 12 : at.height();
    const bool hasWords = height >= 44 || textWidth(tally.title(), 18) <= heading - 40;
    const qreal eye = hasWords && heading < 150 ? 0 : 38;
    if (eye > 0) {
        drawArt(painter, at(0, height / 2 - 16, 32, 32), "choice-look");
    }
    if (hasWords) {
        drawText(painter, at(eye, 0, heading - eye - 2, height), tally.title(),
                 {18, colour::ivory, Align::Start});
    }
    if (hasTwoRows) {
        drawTallyRow(painter, at(heading, 0, at.width() - heading, at.height()), others, presenter);
    }
    drawTallyRow(painter, rest, numbers.empty() ? others : numbers, presenter);
}

} // namespace gavestan
