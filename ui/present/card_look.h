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
        /// Not a card: the art alone, or with a light number on it.
        Token,
        /// Not a card: a number on a star.
        Worth,
    };

    /// What the weather has done to it. Its number is then the new one, on sky blue.
    struct Change {
        /// The weather's picture, if it is to be shown.
        QString badge{};
        /// The number on other days, if it is to be shown, and the picture that it stands on.
        std::optional<int> usual{};
        QString usualArt{};

        bool operator==(const Change&) const = default;
    };

    QString art = QStringLiteral("card-back");
    Style style = Style::Plain;
    int number = 0;
    QString name{};
    /// What a screen reader calls it, where its style does not say enough.
    QString spokenName{};
    /// The language of its digits, where that is not the table's.
    std::optional<Language> language{};
    std::optional<Change> change{};

    bool isBack() const { return art.startsWith(u"card-back"); }
    bool isCard() const { return style != Style::Figure && style != Style::Token && style != Style::Worth; }
    bool operator==(const CardLook&) const = default;
};

} // namespace gavestan
