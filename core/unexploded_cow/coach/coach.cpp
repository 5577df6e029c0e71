#include "core/unexploded_cow/coach/coach.h"

#include "core/unexploded_cow/bots/expert.h"
#include "core/unexploded_cow/coach/why.h"
#include "core/unexploded_cow/duel/response.h"
#include "core/unexploded_cow/sides/race.h"
#include "core/unexploded_cow/sides/side_bots.h"

#include <cmath>

namespace gavestan::unexploded_cow {
namespace {

// Twice the deals that the expert imagines in play, since here the candidates have to be told apart.
constexpr int roundsOfDeals = 8;
constexpr int dealsInARound = 250;

constexpr Corrections corrections{{
#include "core/unexploded_cow/coach/corrections.inc"

}};

/// What a clover's bonus multiplies a seat's odds by. The networks know nothing of it.
double edgeOfTheBonus(const Table& table, Seat seat) {
    // In log-odds, fitted to games of hard bots. It breaks ties, so it counts for more at a crowded table.
    constexpr std::array byBonus{0.0, 1.3, 2.0, 2.7};
    constexpr std::array byRivals{0.3, 0.65, 0.87, 0.95, 1.0};
    const double inOneChallenge =
        byBonus.at(static_cast<std::size_t>(bonusFor(table.rules.headStart[seat]))) *
        byRivals.at(static_cast<std::size_t>(table.seatCount - 2));
    return exponential(inOneChallenge * std::sqrt(table.cowsStillNeededBy(seat)));
}

/// For the seat to move.
double withBonuses(double chance, const Snapshot& now) {
    double rivalsEdge = 0;
    for (const Seat rival : without(allSeats(now.seatCount), {now.turn})) {
        rivalsEdge += edgeOfTheBonus(now, rival);
    }
    const double edge = edgeOfTheBonus(now, now.turn) * (now.seatCount - 1) / rivalsEdge;
    return chance * edge / (chance * edge + (1 - chance));
}

std::vector<AnyMove> movesOf(const Plan& plan, const Cards& toPlay, Weather today) {
    std::vector<AnyMove> moves;
    for (const Card card : toPlay) {
        moves.emplace_back(play(card));
    }
    if (plan.pile.size() < mostCardsOnAPile(today)) { // a full pile passes by itself
        moves.emplace_back(Move::Pass);
    }
    return moves;
}

/// Partners can talk, so it takes them all to follow the plan.
Advice adviseASide(const View<UnexplodedCow>& view, Height rivals, Thinking& thinking) {
    const Memory memory = recall(view);
    thinking.peers.allies = view.sides.partnersOf(view.now.turn);
    std::vector<SidePlan> plans;
    std::vector<PileOdds> odds;
    std::vector<std::vector<double>> rounds(roundsOfDeals);
    for (std::vector<double>& round : rounds) {
        plans = planForTheSide(view.now, memory, expectedOfARivalSide, dealsInARound, thinking);
        odds.resize(plans.size());
        for (const SidePlan& plan : plans) {
            odds[round.size()].wins += plan.outcome.wins / roundsOfDeals;
            odds[round.size()].blowsUp += plan.blowsUp / roundsOfDeals;
            round.push_back(corrected(plan.toWin, corrections, view, rivals));
        }
    }
    const auto movesIn = [&](const SidePlan& plan) { return movesOf(plan.own, plan.toPlay, view.now.today); };
    std::vector<Candidate> candidates;
    candidates.reserve(plans.size());
    for (const SidePlan& plan : plans) {
        candidates.push_back(
            {.moves = movesIn(plan), .sideChances = odds[candidates.size()].asSideChances()});
    }
    Advice advice = estimated(candidates, rounds);
    advice.why = whyInSides(view.now, advice, std::ranges::find(plans, advice.best().moves, movesIn)->piles);
    return advice;
}

std::optional<CloseShowdown> closenessOf(const Challenge& challenge, int seatCount) {
    std::vector<Seat> standing;
    std::ranges::copy_if(allSeats(seatCount), std::back_inserter(standing), [&](Seat seat) {
        return !challenge.piles[seat].empty() && !challenge.blownUp.contains(seat);
    });

    const auto total = [&](Seat seat) {
        return totalOf(challenge.piles[seat], challenge.scene.today()) +
               bonusFor(challenge.scene.rules.headStart[seat]);
    };
    std::ranges::stable_sort(standing, std::greater(), total);
    const auto rival = std::ranges::find_if(
        standing, [&](Seat seat) { return !challenge.sides.areTogether(seat, standing.front()); });
    if (rival == standing.end()) {
        return std::nullopt;
    }
    return CloseShowdown{standing.front(), *rival, total(standing.front()), total(*rival)};
}

class UnexplodedCowCoach final : public Coach {
public:
    Advice advise(const AnyView& anyView, Rivals rivals, Thinking& thinking) const override {
        const auto& view = viewOf<UnexplodedCow>(anyView);
        if (!view.sides.empty()) {
            return adviseASide(view, rivals.mean, thinking);
        }
        // Any seat can take any challenge, so the strongest counts for more than its share.
        const Height height = std::lerp(rivals.mean, rivals.highest, 0.75);
        const Memory memory = recall(view);
        // Where the expert solves the challenge, the search gives only how often a pile wins or blows up.
        const std::optional<duel::Response> solved =
            duel::isADuel(view) ? std::optional(duel::expertsResponse(view)) : std::nullopt;
        std::vector<Candidate> candidates;
        std::vector<std::vector<double>> rounds(roundsOfDeals);
        for (std::vector<double>& round : rounds) {
            for (const auto& [forecast, toWin] : weighPlans(view.now, memory, dealsInARound, thinking)) {
                if (round.size() == candidates.size()) {
                    candidates.push_back({.moves = movesOf(forecast.plan, forecast.toPlay, view.now.today),
                                          .sideChances = PileOdds().asSideChances()});
                }
                PileOdds odds = PileOdds::of(candidates[round.size()]);
                odds.wins += forecast.wins[view.now.turn] / roundsOfDeals;
                odds.blowsUp += forecast.blowsUp / roundsOfDeals;
                candidates[round.size()].sideChances = odds.asSideChances();
                const double amongEquals =
                    solved ? solved->chanceWith(forecast.plan.pile, view.now) : soberChance(toWin);
                round.push_back(corrected(withBonuses(amongEquals, view.now), corrections, view, height));
            }
        }
        Advice advice = estimated(candidates, rounds);
        advice.why = whyOf(view.now, advice);
        return advice;
    }

    bool leadsTo(std::span<const AnyMove> chosen, const Candidate& candidate) const override {
        const bool isFinal = chosen.back() == AnyMove(Move::Pass);
        return (!isFinal || chosen.size() == candidate.moves.size()) &&
               std::ranges::all_of(chosen, [&](AnyMove move) {
                   return std::ranges::count(chosen, move) <= std::ranges::count(candidate.moves, move);
               });
    }

    /// What each seat could expect from how the last challenge ended and the cards that it kept, scaled to
    /// add up to 1.
    std::optional<Outlook> outlook(const AnyView& anyView, Thinking& /*thinking*/) const override {
        const auto& view = viewOf<UnexplodedCow>(anyView);
        if (!view.now.mustPlay()) {
            return std::nullopt;
        }
        const Seats& seats = allSeats(view.seatCount);
        Outlook outlook;
        if (!view.sides.empty()) {
            for (const Seat seat : seats) {
                outlook[seat] = chanceInTheRace(view.now, seat);
            }
            return outlook;
        }
        const std::vector<Challenge> challenges = challengesOf(view);
        double sum = 0;
        for (const Seat seat : seats) {
            outlook[seat] = edgeOfTheBonus(view.now, seat) *
                            (challenges.empty()
                                 ? chanceAtTheStart(view.now, seat)
                                 : chanceAfter(challenges.back().scene, endingOf(challenges.back(), seat)));
            sum += outlook[seat];
        }
        for (const Seat seat : seats) {
            outlook[seat] /= sum;
        }
        return outlook;
    }

    std::vector<Highlight> highlights(const AnyView& view) const override {
        std::optional<Highlight> boldest;
        std::optional<Highlight> closest;
        int mostMargin = 0;
        int leastGap = std::numeric_limits<int>::max();
        for (const Challenge& challenge : challengesOf(viewOf<UnexplodedCow>(view))) {
            if (const auto bluff = bluffIn(challenge, view.seatCount);
                bluff && bluff->margin() > mostMargin) {
                mostMargin = bluff->margin();
                boldest = {challenge.event, Feat(*bluff)};
            }
            if (const auto close = closenessOf(challenge, view.seatCount);
                close && close->firstTotal - close->secondTotal <= leastGap) {
                leastGap = close->firstTotal - close->secondTotal;
                closest = {challenge.event, Feat(*close)};
            }
        }
        return present({boldest, closest});
    }

private:
    /// As after a tie that the seat has led and kept nothing from, so that only head starts tell seats apart.
    static double chanceAtTheStart(const Table& table, Seat seat) {
        Scene scene = Scene::opening(table);
        scene.leader = seat;
        return chanceAfter(scene, {seat, {}, std::nullopt});
    }

    static Ending endingOf(const Challenge& challenge, Seat seat) {
        const Plans& plans =
            plansOf(joined(challenge.piles[seat], challenge.kept[seat]), challenge.scene.today());
        const auto* plan =
            std::ranges::find(plans, PackedCards(challenge.piles[seat]).sorted().unpacked(), &Plan::pile);
        return {seat, *plan,
                challenge.verdict.hasWinner() ? std::optional(challenge.verdict.highest.front())
                                              : std::nullopt};
    }
};

} // namespace

const Coach& coach() {
    static const UnexplodedCowCoach instance;
    return instance;
}

} // namespace gavestan::unexploded_cow
