#include "ui/unexploded_cow/mats.h"

namespace gavestan::unexploded_cow {
namespace {

constexpr qreal ringsWidth = 114;

/// The name and the collected cows, along the top.
MatZones headed(const MatLayout& at, qreal height) {
    return {.seat = {.mat = at.mat, .portrait = {}, .name = at(14, 5, at.width() - ringsWidth - 32, height)},
            .pile = {},
            .collected = at(at.width() - ringsWidth - 12, 7, ringsWidth, height - 4)};
}

/// The portrait, the cards and the pasture in one row.
MatZones lowMat(const MatLayout& at, bool isOpen) {
    const qreal top = at.height() < 140 ? std::min(44.0, at.height() - 64) : 50;
    const qreal height = at.height() - top - 10;
    const qreal face = std::min(height, at.width() * 0.25);
    MatZones zones = headed(at, top - 10);
    zones.seat.portrait = at(12, top + (height - face) / 2, face, face);

    const qreal start = face + 16;
    const qreal room = at.width() - start - 12;
    const qreal pasture = room * (isOpen ? 0.3 : 0.44);
    const qreal cards = room - pasture - 6;
    zones.pasture = at(start + cards + 6, top, pasture, height);
    if (isOpen) {
        const qreal row = std::min(height / 2 + 1, cards / 4 * 1.3);
        zones.pile = at(start, top + height / 2 - row - 1, cards, row);
        zones.hand = at(start, top + height / 2 + 1, cards, row);
        zones.seat.stamp = middleOf(zones.pasture.translated(0, height / 2 - 14), {78, 26});
        return zones;
    }
    zones.hand = at(start - 4, top + height - 32, 40, 32);
    zones.pile = at(start + 36, top - 2, cards - 36, std::clamp(height - 24, 48.0, 92.0));
    zones.seat.stamp = middleOf(at(start + 36, top + height - 24, cards - 36, 26), {84, 26});
    return zones;
}

/// The pasture goes under the portrait and the cards.
MatZones tallMat(const MatLayout& at, bool isOpen) {
    constexpr qreal top = 54;
    const qreal height = (at.height() - top - 24) * 0.56;
    const qreal face = std::min(height - 12, at.width() * 0.32);
    MatZones zones = headed(at, 44);
    zones.seat.portrait = at(14, top + (height - face) / 2, face, face);
    zones.pasture = at(12, top + height + 12, at.width() - 24, at.height() - top - height - 24);

    const qreal start = face + 22;
    const qreal cards = at.width() - start - 12;
    if (isOpen) {
        const qreal row = std::min(height / 2, cards / 4 * 1.3);
        zones.pile = at(start, top + height / 2 - row - 1, cards, row);
        zones.hand = at(start, top + height / 2 + 3, cards, row);
        zones.seat.stamp = at(at.width() - 104, at.height() - 44, 84, 26);
        return zones;
    }
    zones.hand = at(start - 6, top + height - 44, 54, 44);
    zones.pile = at(start + 50, top, cards - 50, std::min(height - 26, 110.0));
    zones.seat.stamp = middleOf(at(start + 50, top + height - 22, cards - 50, 28), {96, 28});
    return zones;
}

} // namespace

MatZones otherMat(const MatLayout& at, bool isOpen) {
    return at.height() < 236 ? lowMat(at, isOpen) : tallMat(at, isOpen);
}

MatZones ownMat(const MatLayout& at, QRectF& gauge) {
    const qreal upper = at.height() - 88;
    const qreal face = std::min(upper - 26, at.width() * 0.2);
    const qreal pasture = at.width() * 0.21;
    const qreal start = face + 28;
    gauge = at(14, upper, at.width() - 28, 76);
    return {.seat = {.mat = at.mat,
                     .portrait = at(16, (upper - face) / 2 + 2, face, face),
                     .name = at(start, 6, at.width() - start - ringsWidth - 18, 38),
                     .stamp = at(16, upper - 22, face, 26)},
            .pile = at(start, 48, at.width() - start - pasture - 18, upper - 52),
            .pasture = at(at.width() - pasture - 12, 48, pasture, upper - 52),
            .collected = at(at.width() - ringsWidth - 12, 8, ringsWidth, 34)};
}

/// In a narrow lane the bar goes under the rest.
MatZones lane(const MatLayout& at) {
    const bool isNarrow = at.width() < 900;
    const qreal row = isNarrow ? at.height() * 0.55 : at.height();
    const qreal face = std::min((row - 4) * 0.8, 96.0); // with room for the winner's sunburst
    const qreal name = at.width() < 1100 && !isNarrow ? 0 : 108;
    const QSizeF card = cardOfHeight(std::min(row - 8, at.width() * (isNarrow ? 0.12 : 0.08)));
    const qreal cardsStart = face + name + 36;
    const qreal cards = card.width() * 4 + 15;
    const qreal ringsStart = at.width() - ringsWidth - 14;
    const qreal barStart = cardsStart + cards + 14;
    return {.seat = {.mat = at.mat,
                     .portrait = at(14, (row - face) / 2, face, face),
                     .name = at(face + 28, row / 2 - std::min(30.0, row / 2), name, std::min(60.0, row)),
                     .bar = isNarrow ? at(14, row, at.width() - 28, at.height() - row - 6)
                                     : at(barStart, 0, ringsStart - barStart - 4, row),
                     .isOnStage = true},
            .pile = at(cardsStart, (row - card.height()) / 2, cards, card.height()),
            .collected = at(ringsStart, row / 2 - 19, ringsWidth, 38)};
}

} // namespace gavestan::unexploded_cow
