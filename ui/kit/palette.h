#pragma once

#include <QColor>

// No state rests on hue alone, and each text colour has a contrast of at least 4.5:1 on its ground.
namespace gavestan::colour {

inline constexpr QColor ink(0x2A, 0x1A, 0x1F);
inline constexpr QColor ivory(0xFF, 0xF6, 0xE0);
inline constexpr QColor saffron(0xF8, 0xB6, 0x2D);
inline constexpr QColor lapis(0x1F, 0x45, 0x96);
inline constexpr QColor pomegranate(0xB8, 0x23, 0x3A);
inline constexpr QColor turquoise(0x35, 0xC2, 0xB8);
inline constexpr QColor grass(0x7D, 0xBB, 0x57);
inline constexpr QColor sky(0xC4, 0xEB, 0xE1);
/// Marks what the weather makes of something today.
inline constexpr QColor today(0xC9, 0xE6, 0xFB);
inline constexpr QColor wood(0xC9, 0x85, 0x45);
inline constexpr QColor rope(0xE9, 0xB7, 0x65);
inline constexpr QColor madderMat(0x45, 0x11, 0x1D);
inline constexpr QColor indigoMat(0x0E, 0x20, 0x3C);
inline constexpr QColor litMat(0xF7, 0xE7, 0xBE);
/// A card of its own on a dialog's ivory, and the quieter words there.
inline constexpr QColor tile = madderMat;
inline constexpr QColor quietInk(0x6B, 0x4E, 0x45);
inline constexpr QColor bar(0x1E, 0x14, 0x20);
inline constexpr QColor barButton(0x38, 0x28, 0x38);
inline constexpr QColor quiet(0xD9, 0xC7, 0xB0);
inline constexpr QColor unavailable(0xB7, 0xA6, 0x9A);
/// Dashes that show on a dark mat and on a lit one.
inline constexpr QColor emptyPlace(0x98, 0x86, 0x7A);
inline constexpr QColor shadow(0, 0, 0, 70);

inline QColor mix(const QColor& from, const QColor& to, qreal share) {
    const auto between = [&](int one, int other) { return qRound(one + (other - one) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

} // namespace gavestan::colour
