#include "ui/bandida/mats.h"

namespace gavestan::bandida {
namespace {

/// The pile, the bandit and the lassos, in a row of this height from `start`. It gives where they end.
qreal addCards(MatZones& zones, const MatLayout& at, QPointF start, QSizeF room) {
    const qreal lassos = std::min(48.0, room.height() / 2);
    const QSizeF card = cardOfHeight(std::min(room.height(), (room.width() - lassos - 28) * 0.58));
    const qreal top = start.y() + (room.height() - card.height()) / 2;
    const qreal pile = std::min(card.width() * 2, room.width() - card.width() - lassos - 28);
    zones.pile = at(start.x(), top, pile, card.height());
    zones.hideout = at(start.x() + pile + 18, top, card.width(), card.height());
    zones.lassos = at(start.x() + pile + card.width() + 28, start.y(), lassos, room.height());
    return start.x() + pile + card.width() + lassos + 28;
}

/// Everything in one row.
MatZones strip(const MatLayout& at) {
    const qreal height = at.height();
    const qreal face = std::min(height - 32, 112.0);
    const qreal score = std::min(height - 62, 86.0);
    MatZones zones{};
    zones.seat = {.mat = at.mat,
                  .portrait = at(20, (height - face) / 2, face, face),
                  .name = at(face + 34, 8, 150, 44),
                  .nameCentred = true,
                  .score = at(face + 109 - score / 2, 54, score, score)};
    const qreal end = addCards(zones, at, {face + 192, height / 2 - 54}, {290, 108});
    zones.ranch = at(end + 12, 12, at.width() - end - 24, height - 24);
    return zones;
}

/// The score and the name over the portrait and the cards, with the ranch beside them.
MatZones shortStrip(const MatLayout& at) {
    const qreal height = at.height() - 60;
    const qreal face = (at.height() - 18) / 2;
    MatZones zones{};
    const qreal end = addCards(zones, at, {face + 22, 52}, {at.width() * 0.4, height});
    zones.seat = {.mat = at.mat,
                  .portrait = at(10, face + 10, face, face),
                  .name = at(face + 22, 6, end - face - 22, 42),
                  .score = at(12, 8, face - 4, face - 4)};
    zones.ranch = at(end + 6, 10, at.width() - end - 16, at.height() - 20);
    return zones;
}

/// Who it is, their cards and their ranch, one under another.
MatZones stack(const MatLayout& at) {
    const qreal row = std::min(at.height() * 0.27, 96.0);
    MatZones zones{};
    zones.seat = {.mat = at.mat,
                  .portrait = at(14, 8, row, row),
                  .name = at(row + 26, row / 2 - 14, at.width() - 2 * row - 40, 44),
                  .score = at(at.width() - row - 8, 8, row, row)};
    addCards(zones, at, {14, row + 12}, {at.width() - 28, row});
    zones.ranch = at(10, 2 * row + 20, at.width() - 20, at.height() - 2 * row - 30);
    return zones;
}

} // namespace

MatZones spreadOn(const MatLayout& at) {
    const auto shaped = at.height() > (at.width() < 430 ? 170 : 200) ? stack : shortStrip;
    MatZones zones = at.width() > 900 ? strip(at) : shaped(at);
    zones.seat.bar = zones.ranch.adjusted(8, 4, -8, 14 - zones.ranch.height());
    return zones;
}

MatZones partnersMat(const MatLayout& at) {
    const qreal face = std::min(at.height() - 24, 92.0);
    const qreal start = face + 26;
    const QSizeF card = cardOfHeight(std::min(at.height() - 48, (at.width() - start - 26) * 0.5));
    const qreal top = 40 + (at.height() - 48 - card.height()) / 2;
    const qreal pile = std::min(card.width() * 2, at.width() - start - card.width() - 30);
    return {.seat = {.mat = at.mat,
                     .portrait = at(14, (at.height() - face) / 2, face, face),
                     .name = at(start, 3, at.width() - start - 10, 36)},
            .pile = at(start, top, pile, card.height()),
            .hideout = at(start + pile + 20, top, card.width(), card.height()),
            .lassos = {},
            .ranch = {}};
}

} // namespace gavestan::bandida
