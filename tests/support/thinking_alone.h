#pragma once

#include "core/bots/bot.h"
#include "core/game/played_game.h"
#include "core/unexploded_cow/kind.h"
#include "core/unexploded_cow/rules/rules.h"
#include "tests/support/many_games.h"

namespace gavestan::test {

/// The view of a seat that plays for its side, but never looks at its partners' cards.
inline View<unexploded_cow::UnexplodedCow> withoutPartnersCards(const AnyView& seen) {
    using unexploded_cow::UnexplodedCow;
    View<UnexplodedCow> view = viewOf<UnexplodedCow>(seen);
    view.viewpoint = Viewpoint::of(*view.toMove);
    for (const Seat partner : view.sides.partnersOf(*view.toMove)) {
        std::ranges::fill(view.now.hands[partner], std::nullopt);
        std::ranges::fill(view.now.piles[partner], std::nullopt);
    }
    for (unexploded_cow::Event& event : view.events) {
        event = UnexplodedCow::seenFrom(event, view.viewpoint);
    }
    return view;
}

/// The share of games that a side of experts wins against as many experts who each think alone.
inline Mean winsOverThoseWhoThinkAlone(const Sides& sides, int games) {
    return meanOf(playMany(games, [&](int number) {
        const GameKind& kind = unexploded_cow::kind();
        PlayedGame game({.kind = &kind,
                         .options = kind.preset(Preset::Family, sides.size()),
                         .seatCount = sides.size(),
                         .deal = static_cast<DealNumber>(number),
                         .sides = sides});
        const auto seed = static_cast<BotSeed>(number);
        while (const auto seat = game.toMove()) {
            const auto view = game.view(Viewpoint::of(*seat));
            const AnyDecision decision =
                sides[*seat] == Side::First
                    ? decide(kind, *view, Level::Expert, seed, game.moveCount(), {},
                             {sides.partnersOf(*seat)})
                    : decide(kind, withoutPartnersCards(*view), Level::Expert, seed, game.moveCount());
            std::ignore = game.play(decision.move);
        }
        return shareOfTheWin(game.standings(), sides.seatsOn(Side::First).front());
    }));
}

} // namespace gavestan::test
