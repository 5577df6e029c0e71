#pragma once

#include "ui/words/current_language.h"

#include <QString>

#include <cstdint>
#include <optional>

namespace gavestan {

/// How to draw a card or a token: its art, which holds no text, and what goes on top.
struct CardLook {
    enum class Style : std::uint8_t {
        /// A card with a name at its foot, if it has one.
        Plain,
        /// A plain card that also has its number in its corner.
        Valued,
        /// A large number over pips.
        Number,
        /// A large, light number on a dark picture.
        NumberOnPicture,
        /// Not a card: a standing figure with its number on a badge.
        Figure,
        /// Not a card: the art alone.
        Token,
    };

    QString art = QStringLiteral("card-back");
    Style style = Style::Plain;
    int number = 0;
    QString name{};
    /// What a screen reader calls it, where its style does not say enough.
    QString spokenName{};
    /// The language of its digits, where that is not the table's.
    std::optional<Language> language{};

    bool isBack() const { return art.startsWith(u"card-back"); }
    bool isCard() const { return style != Style::Figure && style != Style::Token; }
    bool operator==(const CardLook&) const = default;
};

} // namespace gavestan
