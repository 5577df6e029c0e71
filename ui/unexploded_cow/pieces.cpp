#include "ui/unexploded_cow/pieces.h"

#include "ui/words/player_wording.h"

namespace gavestan::unexploded_cow {

Face faceOf(Seen<Card> card, Weather today) {
    if (!card) {
        return std::nullopt;
    }
    const bool isChanged =
        valueOf(*card, today) != valueOf(*card, Weather::Sun) || (isBomb(*card) && shorteningIn(today) > 0);
    return FaceCode::fromIndex(static_cast<std::size_t>(*card) * facesOfACard +
                               static_cast<std::size_t>(isChanged ? today : Weather::Sun));
}

CardLook lookOf(Card card, Weather today) {
    using enum CardLook::Style;
    const int value = valueOf(card, today);
    if (const int printed = valueOf(card, Weather::Sun); isNumber(card)) {
        return value == printed
                   ? CardLook{"card-number", Number, value}
                   : CardLook{
                         .art = "card-number-today",
                         .style = Number,
                         .number = value,
                         .spokenName =
                             Tr::tr("Card %1, which counts %2 today").arg(digits(printed), digits(value)),
                         .change = {{artOf(today), printed}}};
    }
    if (!isBomb(card)) {
        return {.art = "card-defuser", .name = Tr::tr("Defuser")};
    }
    const int usualFuse = fuseOf(card, Weather::Sun);
    if (value > 0) {
        return {.art = "card-number-today",
                .style = Number,
                .number = value,
                .name = Tr::tr("Bomb"),
                .spokenName =
                    Tr::tr("Wet Bomb %1, which counts %2 today").arg(digits(usualFuse), digits(value)),
                .change = {{artOf(today), usualFuse, "fuse-bomb"}}};
    }
    const int fuse = fuseOf(card, today);
    return {.art = "card-bomb",
            .style = NumberOnPicture,
            .number = fuse,
            .name = Tr::tr("Bomb"),
            .spokenName = Tr::tr("Bomb with fuse %1").arg(digits(fuse)),
            .change = fuse == usualFuse ? std::nullopt
                                        : std::optional<CardLook::Change>({artOf(today), usualFuse})};
}

QString cardsInWords(const Cards& cards, Weather today) {
    QStringList names;
    for (const Card card : cards) {
        if (!isBomb(card)) {
            names.append(card == Card::Defuser ? Tr::tr("Defuser") : digits(valueOf(card, today)));
        } else {
            names.append(today == Weather::Rain ? Tr::tr("Wet Bomb")
                                                : Tr::tr("Bomb %1").arg(digits(fuseOf(card, today))));
        }
    }
    return joinedWithAnd(names);
}

} // namespace gavestan::unexploded_cow
