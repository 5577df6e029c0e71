#pragma once

#include "core/bandida/rules/rules.h"
#include "core/bots/bot.h"
#include "core/game/played_game.h"
#include "core/unexploded_cow/rules/rules.h"
#include "tests/support/many_games.h"

namespace gavestan::test {

/// The view of a bot that takes every day for sun.
inline std::shared_ptr<const AnyView> takenForSun(const AnyView& seen) {
    if (const auto* thefts = dynamic_cast<const View<bandida::Bandida>*>(&seen)) {
        auto view = std::make_shared<View<bandida::Bandida>>(*thefts);
        view->week = view->now.rules.week = {};
        view->now.today = Weather::Sun;
        view->events.resize(1); // the game so far cannot be played again under other days
        return view;
    }
    auto view =
        std::make_shared<View<unexploded_cow::UnexplodedCow>>(viewOf<unexploded_cow::UnexplodedCow>(seen));
    view->week = view->now.rules.week = {Weather::Sun};
    view->now.today = Weather::Sun;
    return view;
}

/// The share of two-seat games under a shuffled week that the expert wins against such a copy of itself.
inline Mean winsOverTheSunBlind(const GameKind& kind, int games) {
    return meanOf(playMany(games, [&](int number) {
        const auto deal = static_cast<DealNumber>(number);
        const Seat heeding = seatAt(number % 2);
        PlayedGame game({.kind = &kind,
                         .options = kind.preset(Preset::Family, 2),
                         .seatCount = 2,
                         .deal = deal,
                         .week = shuffledWeek(deal)});
        while (const auto seat = game.toMove()) {
            const auto view = game.view(Viewpoint::of(*seat));
            // Asked in the snow with no lasso left, which no sunny day would do, the copy takes the cow.
            const auto* thefts = dynamic_cast<const View<bandida::Bandida>*>(view.get());
            const bool isBaffled = seat != heeding && thefts != nullptr &&
                                   thefts->now.phase == bandida::Phase::ChallengeOrAllow &&
                                   !thefts->now.hasLasso(*seat);
            std::ignore =
                game.play(isBaffled ? view->legal.front()
                                    : decide(kind, seat == heeding ? *view : *takenForSun(*view),
                                             Level::Expert, static_cast<BotSeed>(number), game.moveCount())
                                          .move);
        }
        return shareOfTheWin(game.standings(), heeding);
    }));
}

} // namespace gavestan::test
