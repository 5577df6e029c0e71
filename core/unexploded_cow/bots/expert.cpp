#include "core/unexploded_cow/bots/expert.h"

#include "core/unexploded_cow/bots/lookahead.h"

namespace gavestan::unexploded_cow {
namespace {

constexpr int expertsDeals = 1000;
constexpr HabitOdds oddsOfAStranger{0.15, 0.15, 0.4, 0.2, 0.1};

// A plan counts e times less for each of these that it costs in the chance to win.
constexpr double costOfMixing = 0.002;
constexpr double costOfAFallback = 0.02;

struct Option {
    Cards toPlay;
    double toWin = 0;

    bool canBeginWith(Move move) const {
        return move == Move::Pass ? toPlay.empty() : toPlay.contains(cardOf(move));
    }
};

double chanceWith(const Forecast& forecast, const Scene& scene, Seat self) {
    const auto chanceIf = [&](std::optional<Seat> winner) {
        return chanceAfter(learntInstinct().outlook, scene, {self, forecast.plan, winner});
    };
    double chance = 0;
    double nobodyWins = 1;
    for (const Seat seat : allSeats(scene.seatCount)) {
        chance += forecast.wins[seat] * chanceIf(seat);
        nobodyWins -= forecast.wins[seat];
    }
    return std::clamp(chance + nobodyWins * chanceIf(std::nullopt), 0.0, 1.0);
}

std::vector<double> appealsOf(const std::vector<Option>& options, double cost) {
    const double best = std::ranges::max(options, {}, &Option::toWin).toWin;
    std::vector<double> appeals(options.size());
    std::ranges::transform(options, appeals.begin(),
                           [&](const Option& option) { return exponential((option.toWin - best) / cost); });
    return appeals;
}

/// It thinks again at its next turn, so it begins with the card that leaves most good plans open.
Move firstMoveOf(const Option& chosen, const std::vector<Option>& options) {
    if (chosen.toPlay.empty()) {
        return Move::Pass;
    }
    const std::vector<double> appeals = appealsOf(options, costOfAFallback);
    return play(std::ranges::max(chosen.toPlay, {}, [&](Card card) {
        double open = 0;
        for (std::size_t option = 0; option < options.size(); ++option) {
            open += options[option].toPlay.contains(card) ? appeals[option] : 0;
        }
        return open;
    }));
}

} // namespace

Decision<Move> expertDecision(const View<UnexplodedCow>& view, Thinking& thinking) {
    const Memory memory = recall(view);
    std::vector<Option> options;
    for (const Forecast& forecast : lookAhead(view.now, memory, oddsOfAStranger, expertsDeals, thinking)) {
        options.push_back({forecast.toPlay, chanceWith(forecast, memory.scene, view.now.turn)});
    }

    const Option& chosen = options[thinking.random.weighted(appealsOf(options, costOfMixing))];
    Decision<Move> decision{firstMoveOf(chosen, options)};
    for (const AnyMove legal : view.legal) {
        Chance<Move> chance{legal.as<Move>()};
        for (const Option& option : options) {
            chance.toWin = std::max(chance.toWin, option.canBeginWith(chance.move) ? option.toWin : 0);
        }
        decision.chances.push_back(chance);
    }
    return decision;
}

} // namespace gavestan::unexploded_cow
