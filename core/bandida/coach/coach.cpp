#include "core/bandida/coach/coach.h"

#include "core/bandida/bots/bots.h"
#include "core/bandida/bots/solver.h"
#include "core/bandida/coach/why.h"

#include <cmath>

namespace gavestan::bandida {
namespace {

constexpr Corrections corrections{{
#include "core/bandida/coach/corrections.inc"
}};

constexpr int roundsOfGames = 8;

Advice estimate(const View<Bandida>& view, const Situation& situation, Height rivals, Thinking& thinking) {
    Lookahead how = expertsLookahead(view);
    how.games /= roundsOfGames;
    std::vector<std::vector<double>> rounds(roundsOfGames);
    for (std::vector<double>& round : rounds) {
        std::ranges::transform(lookAhead(situation, how, thinking), std::back_inserter(round),
                               [&](const Chance<Move>& chance) {
                                   return corrected(soberChance(chance.toWin), corrections, view, rivals);
                               });
    }
    std::vector<Candidate> candidates;
    for (const Move move : Bandida::legalMoves(view.now)) {
        candidates.push_back({{AnyMove(move)}});
    }
    return estimated(candidates, rounds);
}

Advice solvedAdvice(const Decision<Move>& decision) {
    Advice advice{{}, true};
    for (const auto& [move, toWin] : decision.chances) {
        advice.candidates.insert(move == decision.move ? advice.candidates.begin() : advice.candidates.end(),
                                 {{AnyMove(move)}, toWin});
    }
    return advice;
}

class BandidaCoach final : public Coach {
public:
    Advice advise(const AnyView& anyView, Rivals rivals, Thinking& thinking) const override {
        const auto& view = viewOf<Bandida>(anyView);
        Thinking same = thinking; // so that it imagines the games that the expert does
        const Decision<Move> decision = Bots::decide(view, Level::Expert, std::nullopt, same);
        // A weak partner wastes its side's lassos, so it counts for more than its share.
        const Height height = view.sides.empty() ? rivals.mean : std::lerp(rivals.mean, rivals.lowest, 0.75);
        Advice advice =
            decision.isExact ? solvedAdvice(decision) : estimate(view, Situation(view.now), height, thinking);
        advice.why = whyOf(view.now, advice);
        return advice;
    }

    bool leadsTo(std::span<const AnyMove> chosen, const Candidate& candidate) const override {
        return chosen.front() == candidate.moves.front();
    }

    std::optional<Outlook> outlook(const AnyView& anyView, Thinking& thinking) const override {
        const auto& view = viewOf<Bandida>(anyView);
        if (view.now.phase != Phase::StealOrLeave) {
            return std::nullopt;
        }
        const Situation situation(view.now); // which leaves out the cows that nobody had seen
        const std::optional<WinShares> exact = solveShares(situation, thinking);
        const WinShares shares = exact ? *exact : sharesAhead(situation, expertsLookahead(view), thinking);
        Outlook outlook;
        for (const Seat seat : allSeats(view.seatCount)) {
            outlook[seat] = shares[seat];
        }
        return outlook;
    }

    std::vector<Highlight> highlights(const AnyView& view) const override {
        const std::vector<Event>& events = viewOf<Bandida>(view).events;
        std::optional<Highlight> bait;
        std::optional<Highlight> bestCatch;
        int mostGain = 0;
        int mostCaught = 0;
        PerSeat<DatedCow, 4> lastLost;
        for (std::size_t event = 0; event < events.size(); ++event) {
            const auto* theft = std::get_if<TheftSettled>(&events[event]);
            if (theft == nullptr || theft->outcome == TheftSettled::Outcome::Allowed ||
                theft->outcome == TheftSettled::Outcome::RopesSlip) {
                continue;
            }
            if (theft->outcome == TheftSettled::Outcome::TakenBack) {
                if (takesALasso(theft->weather)) {
                    lastLost[view.sides.keeperFor(theft->thief)] = {theft->cow, theft->weather};
                }
                if (theft->points() >= mostCaught) {
                    mostCaught = theft->points();
                    bestCatch = {event, Feat(feat::Catch{theft->rival, theft->thief, theft->cow})};
                }
            } else if (const int gain =
                           theft->points() - lastLost[view.sides.keeperFor(theft->thief)].worth();
                       gain > mostGain && theft->cow > lastLost[view.sides.keeperFor(theft->thief)].cow) {
                mostGain = gain;
                bait = {event, Feat(feat::Bait{theft->thief, theft->rival, theft->cow})};
            }
        }
        return present({bait, bestCatch});
    }
};

} // namespace

const Coach& coach() {
    static const BandidaCoach instance;
    return instance;
}

} // namespace gavestan::bandida
