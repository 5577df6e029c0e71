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

MatZones deskMat(const MatLayout& at, QRectF& gauge, QRectF* tally) {
    const qreal upper = at.height() - 88;
    gauge = at(14, upper, at.width() - 28, 76);
    if (tally != nullptr) {
        *tally = at(6, 5, at.width() - 12, 60);
        return {.seat = {}, .pile = at(14, 67, at.width() - 28, upper - 67), .collected = {}};
    }
    const qreal face = std::min(upper - 20, at.width() * 0.2);
    return {.seat = {.mat = at.mat, .portrait = at(16, (upper - face) / 2 + 2, face, face), .name = {}},
            .pile = at(face + 28, 12, at.width() - face - 42, upper - 16),
            .collected = {}};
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

/// A narrow one has its pile under its name or, if it is low as well, in the name's place.
MatZones partnersMat(const MatLayout& at) {
    constexpr qreal sumWidth = 68;
    const bool isNarrow = at.width() < 330;
    const bool isCramped = isNarrow && at.height() < 250;
    const qreal narrowUpper = isCramped ? 86 : 134;
    const qreal upper = isNarrow ? narrowUpper : std::clamp(at.height() * 0.42, 92.0, 132.0);
    const qreal face = isNarrow ? 44 : upper - 44;
    const qreal start = isNarrow ? 10 : 124;
    const qreal gauge = std::min(at.width() - start - 10, 340.0);

    const qreal rise = at.height() < 250 ? 14 : 24; // for a card that is chosen
    const QRectF room = at(8, upper + rise, at.width() - 16, at.height() - upper - rise - 7);
    MatZones zones{
        .seat = {.mat = at.mat,
                 .portrait = at(62 - face / 2, 10, face, face),
                 .name = at(4, face + 12, 116, 32),
                 .nameCentred = !isNarrow,
                 .stamp = at(at.width() - 96, at.height() - 34, 88, 26),
                 .meter = at(start, upper - 28, gauge, 28)},
        .hand = middleOf(room, {room.width(), cardOfWidth(room.width() / (isNarrow ? 3.3 : 4.1)).height()}),
        .pile = at(start, 8, gauge - sumWidth, upper - 42),
        .collected = {}};
    if (isNarrow) {
        zones.seat.portrait = at(12, 7, face, face);
        zones.seat.name = isCramped ? QRectF() : at(66, 6, at.width() - 74, 44);
        zones.pile = isCramped ? at(64, 7, gauge - sumWidth - 54, 45) : at(start, 54, gauge - sumWidth, 46);
    }
    return zones;
}

MatZones rivalsMat(const MatLayout& at, bool isOpen) {
    const qreal face = std::min(at.height() - 14, at.width() * 0.2);
    const qreal start = face + 18;
    const qreal rest = at.width() - start - 8;
    const qreal named = std::clamp(rest * 0.46, 100.0, 170.0);
    const qreal stamp = rest - named > 180 ? 88 : 0;
    const qreal lower = std::min(at.height() - 36, 46.0);
    return {.seat = {.mat = at.mat,
                     .portrait = at(10, (at.height() - face) / 2, face, face),
                     .name = at(start, 1, named, 30),
                     .stamp = at(at.width() - 90, at.height() - 29, 84, 26)},
            .hand = at(start, 32, isOpen ? named - 6 : 52, lower),
            .pile = at(start + named + 2, 6, rest - named - stamp - 2, std::min(at.height() - 12, 76.0)),
            .collected = {}};
}

} // namespace gavestan::unexploded_cow
