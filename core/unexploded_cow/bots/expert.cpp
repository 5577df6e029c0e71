#include "core/unexploded_cow/bots/expert.h"

#include "core/bots/calibration.h"
#include "core/unexploded_cow/bots/temperament.h"

namespace gavestan::unexploded_cow {
namespace {

constexpr int expertsDeals = 1000;
constexpr HabitOdds oddsOfAStranger{0.15, 0.15, 0.4, 0.2, 0.1};

// A plan counts e times less for each of these that it costs in the chance to win.
constexpr double costOfMixing = 0.002;
constexpr double costOfAFallback = 0.02;

double nobodyWins(const Forecast& forecast, int seatCount) {
    double chance = 1;
    for (const Seat seat : allSeats(seatCount)) {
        chance -= forecast.wins[seat];
    }
    return chance;
}

double chanceWith(const Forecast& forecast, const Scene& scene, Seat self) {
    const auto chanceIf = [&](std::optional<Seat> winner) {
        return chanceAfter(scene, {self, forecast.plan, winner});
    };
    double chance = 0;
    for (const Seat seat : allSeats(scene.seatCount)) {
        chance += forecast.wins[seat] * chanceIf(seat);
    }
    return std::clamp(chance + nobodyWins(forecast, scene.seatCount) * chanceIf(std::nullopt), 0.0, 1.0);
}

/// Among themselves experts would tie one challenge in three, so between plans that are close they avoid a
/// tie. Among others, who give nothing back, that would only cost games.
std::vector<WeighedPlan> wearyOfTies(std::vector<WeighedPlan> options, const Snapshot& now,
                                     const Peers& peers) {
    constexpr double costOfNoWinner = 0.03;
    constexpr double costOfACrowdedTotal = 0.018;
    if (now.seatCount < 4 || 2 * peers.experts < now.seatCount) {
        return options;
    }
    for (WeighedPlan& option : options) {
        const Plan& plan = option.forecast.plan;
        option.toWin -= costOfNoWinner * nobodyWins(option.forecast, now.seatCount) +
                        (!plan.isDoomed && isCrowded(plan.total, now) ? costOfACrowdedTotal : 0);
    }
    return options;
}

std::vector<double> appealsOf(const std::vector<WeighedPlan>& options, double cost) {
    const double best = std::ranges::max(options, {}, &WeighedPlan::toWin).toWin;
    std::vector<double> appeals(options.size());
    std::ranges::transform(options, appeals.begin(), [&](const WeighedPlan& option) {
        return exponential((option.toWin - best) / cost);
    });
    return appeals;
}

/// It thinks again at its next turn, so it begins with the card that leaves most good plans open.
Move firstMoveOf(const WeighedPlan& chosen, const std::vector<WeighedPlan>& options) {
    if (chosen.forecast.toPlay.empty()) {
        return Move::Pass;
    }
    const std::vector<double> appeals = appealsOf(options, costOfAFallback);
    return play(std::ranges::max(chosen.forecast.toPlay, {}, [&](Card card) {
        double open = 0;
        for (std::size_t option = 0; option < options.size(); ++option) {
            open += options[option].forecast.toPlay.contains(card) ? appeals[option] : 0;
        }
        return open;
    }));
}

} // namespace

std::vector<WeighedPlan> weighPlans(const Snapshot& now, const Memory& memory, int deals,
                                    Thinking& thinking) {
    std::vector<WeighedPlan> plans;
    for (const Forecast& forecast : lookAhead(now, memory, oddsOfAStranger, deals, thinking)) {
        plans.push_back({forecast, chanceWith(forecast, memory.scene, now.turn)});
    }
    return plans;
}

double soberChance(double weighed) {
    return calibrated(weighed, {0, 0.085, 0.17, 0.265, 0.345, 0.445, 0.555, 0.65, 0.735, 0.83, 1});
}

Decision<Move> expertDecision(const View<UnexplodedCow>& view, Thinking& thinking) {
    const std::vector<WeighedPlan> options = weighPlans(view.now, recall(view), expertsDeals, thinking);
    const std::vector<WeighedPlan> liked = wearyOfTies(options, view.now, thinking.peers);
    const WeighedPlan& chosen = liked[thinking.random.weighted(appealsOf(liked, costOfMixing))];
    Decision<Move> decision{firstMoveOf(chosen, liked)};
    for (const AnyMove legal : view.legal) {
        Chance<Move> chance{legal.as<Move>()};
        for (const WeighedPlan& option : options) {
            chance.toWin =
                std::max(chance.toWin, option.canBeginWith(chance.move) ? soberChance(option.toWin) : 0);
        }
        decision.chances.push_back(chance);
    }
    return decision;
}

} // namespace gavestan::unexploded_cow
