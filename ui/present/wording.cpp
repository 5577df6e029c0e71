#include "ui/present/wording.h"

#include "ui/words/side_wording.h"

namespace gavestan {

QString Wording::refusal(Refusal refusal) const {
    switch (refusal.kind) {
    case Refusal::Kind::GameOver: return Tr::tr("The game is already over.");
    case Refusal::Kind::NoSuchMove: return Tr::tr("This game has no such move.");
    case Refusal::Kind::AgainstTheRules: return reason(refusal.reason);
    }
    return {};
}

QString outcome(const AnyView& view, const Players& players) {
    const Seats won = winners(view.standings);
    if (!won.empty() && !view.sides.empty()) {
        return sideWinsInWords(players, view.sides[won.front()], Prize::Game);
    }
    return won.empty() ? Tr::tr("It's a draw!") : Tr::tr("%1 wins the game!").arg(playerNames(players, won));
}

} // namespace gavestan
