#include "ui/unexploded_cow/mats.h"

namespace gavestan::unexploded_cow {

OwnArea ownArea(Qt::LayoutDirection direction) {
    const MatFrame at{bottomStrip, direction};
    return {.spread = {.seat = {.mat = at(0, 0, 376, 162),
                                .portrait = at(10, -6, 84, 84),
                                .name = at(108, 12, 124, 46),
                                .stamp = at(564, 66, 132, 44)},
                       .hand = at(392, 10, 476, 154),
                       .pile = at(12, 84, 170, 67),
                       .pasture = at(242, 70, 122, 80),
                       .collected = at(236, 14, 128, 40),
                       .pileLaidOut = true},
            .buttons = at(884, -6, 308, 180),
            .total = at(186, 81, 52, 72),
            .handover = at(386, -6, 810, 180)};
}

OwnArea largeOwnArea(Qt::LayoutDirection direction) {
    const MatFrame at{{bottomStrip.left(), 474, bottomStrip.width(), 208}, direction};
    return {.spread = {.seat = {.mat = at(0, 0, 240, 208),
                                .portrait = at(8, -4, 76, 76),
                                .name = at(96, 2, 138, 40),
                                .stamp = at(490, 86, 156, 52)},
                       .hand = at(254, 10, 630, 207),
                       .pile = at(8, 82, 168, 60),
                       .pasture = at(8, 150, 224, 48),
                       .collected = at(92, 42, 142, 34),
                       .pileLaidOut = true},
            .buttons = at(894, -2, 302, 224),
            .total = at(180, 76, 54, 72),
            .handover = at(248, -4, 948, 226)};
}

OwnArea ownAreaAtShowdown(Qt::LayoutDirection direction) {
    const MatFrame at{bottomStrip, direction};
    return {.spread = {.seat = {.mat = bottomStrip,
                                .portrait = at(20, 4, 100, 100),
                                .name = at(6, 118, 128, 40),
                                .nameCentred = true,
                                .total = at(568, 10, 112, 112),
                                .stamp = at(564, 114, 120, 38)},
                       .pile = at(144, 10, 408, 130),
                       .pasture = at(704, 66, 164, 84),
                       .collected = at(704, 12, 164, 46),
                       .pileLaidOut = true},
            .buttons = at(892, 42, 284, 80)};
}

Spread wideStrip(const MatFrame& at, bool showdown) {
    return {.seat = {.mat = at.mat,
                     .portrait = at(18, 18, 100, 100),
                     .name = at(132, 26, 200, 52),
                     .caption = at(132, 78, 200, 28),
                     .total = at(752, 8, 92, 92),
                     .stamp = showdown ? at(740, 94, 116, 38) : at(586, 50, 116, 40)},
            .hand = showdown ? QRectF() : at(356, 28, 150, 84),
            .pile = showdown ? at(364, 8, 360, 114) : at(604, 17, 76, 106),
            .pasture = at(876, 26, 144, 88),
            .collected = at(1032, 47, 148, 46),
            .pileLaidOut = showdown,
            .open = {at(336, 30, 232, 78), at(600, 30, 232, 78), at(744, 98, 116, 38)}};
}

Spread tallMat(const MatFrame& at, bool showdown) {
    return {.seat = {.mat = at.mat,
                     .portrait = at(8, -10, 92, 92),
                     .name = at(118, 6, 152, 46),
                     .caption = at(118, 50, 140, 26),
                     .total = at(280, -6, 80, 80),
                     .stamp = showdown ? at(266, 60, 106, 32) : at(226, 122, 116, 40)},
            .hand = showdown ? QRectF() : at(24, 104, 150, 80),
            .pile = showdown ? at(18, 94, 340, 108) : at(240, 92, 72, 101),
            .pasture = at(12, 208, 150, 62),
            .collected = at(176, 217, 188, 44),
            .pileLaidOut = showdown,
            .open = {at(10, 112, 184, 62), at(204, 116, 162, 54), at(250, 166, 116, 38)}};
}

Spread lowMat(const MatFrame& at, bool showdown) {
    return {.seat = {.mat = at.mat,
                     .portrait = at(6, -12, 84, 84),
                     .name = at(104, 8, 128, 46),
                     .total = at(282, 54, 72, 72),
                     .stamp = showdown ? at(266, 118, 104, 32) : at(138, 86, 100, 38)},
            .hand = showdown ? QRectF() : at(10, 92, 96, 52),
            .pile = showdown ? at(12, 70, 246, 76) : at(142, 64, 58, 81),
            .pasture = showdown ? QRectF() : at(230, 68, 134, 78),
            .collected = at(236, 12, 128, 40),
            .pileLaidOut = showdown,
            .open = {at(6, 106, 128, 46), at(96, 54, 128, 46), at(138, 110, 100, 38)}};
}

} // namespace gavestan::unexploded_cow
