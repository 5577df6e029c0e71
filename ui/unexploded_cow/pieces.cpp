#include "ui/unexploded_cow/pieces.h"

namespace gavestan::unexploded_cow {

CardLook lookOf(Card card) {
    if (isNumber(card)) {
        return {"card-number", CardLook::Style::Number, valueOf(card)};
    }
    if (isBomb(card)) {
        return {.art = "card-bomb",
                .style = CardLook::Style::NumberOnPicture,
                .number = fuseOf(card),
                .name = Tr::tr("Bomb"),
                .spokenName = Tr::tr("Bomb with fuse %1").arg(digits(fuseOf(card)))};
    }
    return {.art = "card-defuser", .name = Tr::tr("Defuser")};
}

QString cardsInWords(const Cards& cards) {
    QStringList names;
    for (const Card card : cards) {
        if (isBomb(card)) {
            names.append(Tr::tr("Bomb %1").arg(digits(fuseOf(card))));
        } else {
            names.append(card == Card::Defuser ? Tr::tr("Defuser") : digits(valueOf(card)));
        }
    }
    //: Between the cards of a pile.
    return names.join(Tr::tr(", "));
}

} // namespace gavestan::unexploded_cow
