#include "ui/unexploded_cow/awards.h"

#include "core/unexploded_cow/coach/challenges.h"
#include "ui/unexploded_cow/pieces.h"

namespace gavestan::unexploded_cow {

PerSeat<int> boldestBluffs(const AnyView& view) {
    PerSeat<int> margins;
    for (const Challenge& challenge : challengesOf(viewOf<UnexplodedCow>(view))) {
        if (const auto bluff = bluffIn(challenge, view.seatCount)) {
            margins[bluff->bluffer] = std::max(margins[bluff->bluffer], bluff->margin());
        }
    }
    return margins;
}

PerSeat<int> rivalsBlownUp(const AnyView& view) {
    PerSeat<int> piles;
    for (const Challenge& challenge : challengesOf(viewOf<UnexplodedCow>(view))) {
        const bool isByABomb = challenge.fuse && challenge.fuse->bomb; // the lightning is nobody's
        for (const Seat victim : isByABomb ? challenge.blownUp : Seats()) {
            piles[challenge.fuse->seat] += view.sides.areTogether(victim, challenge.fuse->seat) ? 0 : 1;
        }
    }
    return piles;
}

PerSeat<int> pilesDefused(const AnyView& view) {
    PerSeat<int> piles;
    for (const Challenge& challenge : challengesOf(viewOf<UnexplodedCow>(view))) {
        for (const Seat saved : challenge.defused) {
            ++piles[saved];
        }
    }
    return piles;
}

std::span<const Award> awards() {
    static const std::array all{
        Award{{"choice-steal", CardLook::Style::Token},
              Award::Tally::Best,
              Tr::phrase("Boldest bluff"),
              [](int margin) {
                  return Tr::tr("Beat a hand that could have been %1 higher.").arg(digits(margin));
              },
              boldestBluffs},
        Award{{"icon-bomb", CardLook::Style::Token},
              Award::Tally::Sum,
              Tr::phrase("Big bang"),
              [](int piles) { return Tr::tr("Blew up %Ln rival pile(s).", nullptr, piles); },
              rivalsBlownUp},
        Award{{"stamp-saved", CardLook::Style::Token},
              Award::Tally::Sum,
              Tr::phrase("Cool head"),
              [](int piles) { return Tr::tr("Saved %Ln pile(s) with a Defuser.", nullptr, piles); },
              pilesDefused},
    };
    return all;
}

} // namespace gavestan::unexploded_cow
