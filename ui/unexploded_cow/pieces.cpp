#include "ui/unexploded_cow/pieces.h"

namespace gavestan::unexploded_cow {

CardLook lookOf(Card card) {
    if (isNumber(card)) {
        return {"card-number", CardLook::Style::Number, valueOf(card)};
    }
    if (isBomb(card)) {
        return {"card-bomb", CardLook::Style::Bomb, fuseOf(card), Tr::tr("Bomb")};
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
