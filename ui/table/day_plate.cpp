#include "ui/table/day_plate.h"

#include "ui/kit/art.h"
#include "ui/kit/palette.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/design_space.h"
#include "ui/present/weather_wording.h"
#include "ui/table/illustrations.h"

namespace gavestan {
namespace {

constexpr qreal dayArtRoom = 104;
constexpr int daySentenceSize = 20;

qreal roomToIllustrate(qreal width) {
    return std::min(260.0, width * 0.34);
}

qreal roomForSentence(qreal width) {
    return width - dayArtRoom - roomToIllustrate(width) - 24;
}

} // namespace

void drawDayInBrief(QPainter& painter, const QRectF& plate, Weather weather, const DayRule& rule) {
    const MatLayout at{plate, readingDirection()};
    const qreal art = std::min(at.height() - 8, at.width() * 0.14);
    const qreal words =
        std::clamp(std::max(textWidth(rule.brief, 19), textWidth(weatherName(weather), 26)) + 4, 100.0,
                   at.width() * 0.36);
    const qreal start = art + 20;
    drawArt(painter, at(10, (at.height() - art) / 2, art, art), artOf(weather));
    drawText(painter, at(start, at.height() / 2 - 31, words, 34), weatherName(weather),
             {26, colour::ink, Align::Start});
    drawText(painter, at(start, at.height() / 2 + 2, words, 26), rule.brief, {19, colour::ink, Align::Start});
    drawIllustration(painter, at(start + words + 4, 6, at.width() - start - words - 16, at.height() - 12),
                     rule.illustration);
}

void drawDayInFull(QPainter& painter, const QRectF& plate, Weather weather, const DayRule& rule) {
    const MatLayout at{plate, readingDirection()};
    const qreal words = roomForSentence(at.width());
    const qreal illustration = roomToIllustrate(at.width());
    const qreal height = std::min(at.height() - 40, textHeight(rule.words, daySentenceSize, words));
    const qreal top = (at.height() - height - 34) / 2;
    fillRounded(painter, plate, 16, colour::today, QPen(colour::ink, 2.5));
    drawArt(painter, at(12, at.height() / 2 - 40, 80, 80), artOf(weather));
    drawText(painter, at(dayArtRoom, top, words, 34), weatherName(weather), {26, colour::ink, Align::Start});
    drawText(painter, at(dayArtRoom, top + 34, words, height), rule.words,
             {daySentenceSize, colour::ink, Align::Start});
    drawIllustration(painter, at(at.width() - illustration - 12, at.height() / 2 - 42, illustration, 84),
                     rule.illustration);
}

qreal heightOfDayInFull(qreal width, const DayRule& rule) {
    return std::max(100.0, textHeight(rule.words, daySentenceSize, roomForSentence(width)) + 48);
}

} // namespace gavestan
