#include "ui/unexploded_cow/mats.h"

namespace gavestan::unexploded_cow {

Spread ownMat(Qt::LayoutDirection direction, bool showdown) {
    const MatFrame at{bottomStrip, direction};
    if (showdown) {
        return {.seat = {.mat = bottomStrip,
                         .portrait = at(20, 4, 100, 100),
                         .name = at(6, 118, 128, 40),
                         .nameCentred = true,
                         .total = at(568, 10, 112, 112),
                         .stamp = at(564, 114, 120, 38)},
                .pile = at(144, 14, 408, 134),
                .pasture = at(704, 66, 164, 84),
                .collected = at(704, 12, 164, 46),
                .pileLaidOut = true};
    }
    return {.seat = {.mat = at(0, 0, 376, 162),
                     .portrait = at(10, -6, 84, 84),
                     .name = at(108, 12, 124, 46),
                     .stamp = at(564, 66, 132, 44)},
            .hand = at(392, 10, 476, 154),
            .pile = at(12, 86, 170, 67),
            .pasture = at(242, 70, 122, 80),
            .collected = at(236, 14, 128, 40),
            .pileLaidOut = true};
}

Spread wideStrip(const MatFrame& at, bool showdown) {
    return {.seat = {.mat = at.mat,
                     .portrait = at(18, 18, 100, 100),
                     .name = at(132, 26, 200, 52),
                     .caption = at(132, 78, 200, 28),
                     .total = at(752, 8, 92, 92),
                     .stamp = showdown ? at(740, 94, 116, 38) : at(566, 50, 116, 40)},
            .hand = showdown ? QRectF() : at(356, 28, 150, 84),
            .pile = showdown ? at(364, 12, 360, 116) : at(586, 17, 76, 106),
            .pasture = at(876, 26, 144, 88),
            .collected = at(1032, 47, 148, 46),
            .pileLaidOut = showdown};
}

Spread tallMat(const MatFrame& at, bool showdown) {
    return {.seat = {.mat = at.mat,
                     .portrait = at(8, -10, 92, 92),
                     .name = at(118, 6, 152, 46),
                     .caption = at(118, 50, 140, 26),
                     .total = at(280, -6, 80, 80),
                     .stamp = showdown ? at(266, 60, 106, 32) : at(204, 122, 116, 40)},
            .hand = showdown ? QRectF() : at(24, 104, 150, 80),
            .pile = showdown ? at(18, 94, 340, 108) : at(226, 92, 72, 101),
            .pasture = at(12, 208, 150, 62),
            .collected = at(176, 217, 188, 44),
            .pileLaidOut = showdown};
}

Spread lowMat(const MatFrame& at, bool showdown) {
    return {.seat = {.mat = at.mat,
                     .portrait = at(6, -12, 84, 84),
                     .name = at(104, 8, 128, 46),
                     .total = at(282, 58, 72, 72),
                     .stamp = showdown ? at(266, 122, 104, 32) : at(116, 86, 106, 38)},
            .hand = showdown ? QRectF() : at(10, 92, 96, 52),
            .pile = showdown ? at(12, 74, 246, 78) : at(134, 64, 58, 81),
            .pasture = showdown ? QRectF() : at(230, 68, 134, 78),
            .collected = at(236, 12, 128, 40),
            .pileLaidOut = showdown};
}

} // namespace gavestan::unexploded_cow
