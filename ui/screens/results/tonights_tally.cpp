#include "ui/screens/results/tonights_tally.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/parts/badge_painter.h"

namespace gavestan {
namespace {

/// In the order of their chairs, which stays the same from game to game.
QList<FamilyTally> thoseAtTheTable(const TonightsTally::Content& content) {
    QList<FamilyTally> tallies;
    for (const Seat seat : content.players.peoplesChairs()) {
        const auto found = std::ranges::find(content.tonight, content.players[seat].id,
                                             [](const FamilyTally& tally) { return tally.person.id; });
        if (found != content.tonight.end()) {
            tallies.emplaceBack(*found).person = content.players[seat];
        }
    }
    return tallies;
}

void drawPersonsTally(QPainter& painter, const MatLayout& at, const FamilyTally& tally,
                      const QList<BadgeStanding>& badges) {
    const qreal face = std::min(at.height(), at.width() * 0.46);
    const qreal cup = std::min(34.0, at.width() * 0.26);
    drawArt(painter, at(0, (at.height() - face) / 2, face, face), portraitArt(tally.person.portrait));
    const auto badge =
        std::ranges::find(badges, tally.person.id, [](const BadgeStanding& each) { return each.owner.id; });
    if (badge != badges.end()) {
        drawBadgeRosette(painter, at(-10, at.height() - 34, 32, 38), *badge);
    }
    // A cup for each win, while there is room to count them. A Persian zero would be a mere dot.
    if (tally.won > 0 && face + 4 + cup * tally.won <= at.width() - 8) {
        for (int win = 0; win < tally.won; ++win) {
            drawArt(painter, at(face + 4 + cup * win, (at.height() - cup) / 2, cup, cup), "cup");
        }
        return;
    }
    const qreal start = face + (tally.won > 0 ? cup : 0);
    if (tally.won > 0) {
        drawArt(painter, at(face, (at.height() - cup) / 2, cup, cup), "cup");
    }
    const LanguageScope theirs(tally.person.textPreferences.language);
    drawText(painter, at(start, 0, std::min(40.0, at.width() - start), at.height()),
             tally.won == 0 ? QStringLiteral("–") : digits(tally.won), {26, colour::ivory});
}

void drawTonight(QPainter& painter, const QRectF& bounds, const TonightsTally::Content& content) {
    const MatLayout at{grown(bounds, -3), readingDirection()};
    const QList<FamilyTally> tallies = thoseAtTheTable(content);
    constexpr qreal heading = 124;
    const qreal width =
        std::min(230.0, (at.width() - heading - 8) / std::max(1.0, static_cast<qreal>(tallies.size())));
    drawMat(painter, at.mat, content.mat, 0);
    drawInEach(painter, at(10, 3, heading - 28, at.height() - 6), languagesAt(content.players),
               Tr::phrase("Tonight"), {24, colour::saffron}, colour::saffron);
    for (qreal start = heading; const FamilyTally& tally : tallies) {
        drawPersonsTally(painter,
                         {at(std::exchange(start, start + width), 4, width, at.height() - 8), at.direction},
                         tally, content.newBadges);
    }
}

QString tonightInWords(const TonightsTally::Content& content) {
    QStringList tallies;
    for (const FamilyTally& tally : thoseAtTheTable(content)) {
        tallies.append(Tr::tr("%1: %2").arg(
            playerName(tally.person), Tr::tr("Won %1 of %2").arg(digits(tally.won), digits(tally.played))));
    }
    return tallies.join(Tr::tr("; "));
}

} // namespace

TonightsTally::TonightsTally(const Content& content, Canvas* canvas)
    : CachedDrawing(
          [content](QPainter& painter, const QRectF& bounds) { drawTonight(painter, bounds, content); },
          canvas) {
    setObjectName("tonights-tally");
    setAccessibleText(
        {QAccessible::StaticText, Tr::phrase("Tonight"), [content] { return tonightInWords(content); }});
    setVisible(!thoseAtTheTable(content).isEmpty());
}

} // namespace gavestan
