#include "ui/story/goals.h"

#include "core/bandida/rules/rules.h"
#include "core/unexploded_cow/coach/challenges.h"
#include "ui/bandida/awards.h"
#include "ui/unexploded_cow/awards.h"

namespace gavestan::tale {
namespace {

using Check = decltype(Goal::isMet);
using Theft = bandida::TheftSettled;
using unexploded_cow::Challenge;

bool travellerWins(const AnyView& view) {
    return hasWon(view.standings, travellersSeat);
}

int leadOf(const AnyView& view) {
    int best = 0;
    for (const Seat rival : allSeats(view.seatCount)) {
        best = std::max(best, rival == travellersSeat ? 0 : view.standings[rival].score);
    }
    return view.standings[travellersSeat].score - best;
}

Check reaches(Measure measure, int least) {
    return [=](const Record&, const AnyView& view) { return measure(view)[travellersSeat] >= least; };
}

Check anyTheft(bool (*counts)(const Theft&)) {
    return [=](const Record&, const AnyView& view) {
        return std::ranges::any_of(viewOf<bandida::Bandida>(view).events, [=](const bandida::Event& event) {
            const auto* theft = std::get_if<Theft>(&event);
            return theft != nullptr && counts(*theft);
        });
    };
}

Check anyChallenge(const std::function<bool(const Challenge&)>& counts) {
    return [=](const Record&, const AnyView& view) {
        return std::ranges::any_of(challengesOf(viewOf<unexploded_cow::UnexplodedCow>(view)), counts);
    };
}

unexploded_cow::Cards ownHand(const AnyView& view) {
    return knownCards(viewOf<unexploded_cow::UnexplodedCow>(view).now.hands[travellersSeat]);
}

bool isOwnWin(const Challenge& challenge) {
    return challenge.verdict.highest == Seats{travellersSeat};
}

} // namespace

Goal win() {
    return {"cup", 0, Tr::phrase("Win the game"),
            [](const Record&, const AnyView& view) { return travellerWins(view); }};
}

Goal winByPoints(int lead) {
    return {"crown", lead, [lead] { return Tr::tr("Win by %Ln point(s) or more", nullptr, lead); },
            [lead](const Record&, const AnyView& view) { return leadOf(view) >= lead; }};
}

Goal winByCows(int lead) {
    Goal goal = winByPoints(lead);
    goal.words = [lead] { return Tr::tr("Win by %Ln cow(s) or more", nullptr, lead); };
    return goal;
}

Goal score(int points) {
    return {QString(), points, [points] { return Tr::tr("Score %1 or more").arg(digits(points)); },
            reaches(bandida::ranchPoints, points)};
}

Goal getGoldenCows(int count) {
    return {"figure-golden-cow", count > 1 ? count : 0,
            [count] {
                return count == 1 ? Tr::tr("Get a golden cow")
                                  : Tr::tr("Get %1 golden cows").arg(digits(count));
            },
            reaches(bandida::goldenCows, count)};
}

Goal lassoAGoldenCow() {
    return {"token-lasso", 0, Tr::phrase("Lasso a golden cow"), anyTheft([](const Theft& theft) {
                return theft.outcome == Theft::Outcome::TakenBack && theft.rival == travellersSeat &&
                       theft.cow == bandida::Cow::Golden;
            })};
}

Goal baitALasso() {
    return {"token-lasso-spent", 0, Tr::phrase("Make a rival spend a lasso on a bull or a plain cow"),
            anyTheft([](const Theft& theft) {
                return theft.outcome == Theft::Outcome::TakenBack && theft.thief == travellersSeat &&
                       theft.cow != bandida::Cow::Golden;
            })};
}

Goal blowUp(int piles) {
    return {
        "icon-bomb", piles > 1 ? piles : 0,
        [piles] {
            return piles == 1 ? Tr::tr("Blow up a rival's pile")
                              : Tr::tr("Blow up %1 rival piles").arg(digits(piles));
        },
        reaches(unexploded_cow::rivalsBlownUp, piles),
        [](const AnyView& opening) { return std::ranges::any_of(ownHand(opening), unexploded_cow::isBomb); }};
}

Goal defuse() {
    return {"stamp-saved", 0, Tr::phrase("Save your pile with a Defuser"),
            reaches(unexploded_cow::pilesDefused, 1),
            [](const AnyView& opening) { return ownHand(opening).contains(unexploded_cow::Card::Defuser); }};
}

Goal winARoundWith(int total) {
    return {QString(), total,
            [total] { return Tr::tr("Win a challenge with a total of %1 or more").arg(digits(total)); },
            anyChallenge([total](const Challenge& challenge) {
                return isOwnWin(challenge) && challenge.verdict.total >= total;
            })};
}

Goal winARoundWithTwoCards() {
    return {"choice-play-all", 2, Tr::phrase("Win a challenge with two cards or fewer"),
            anyChallenge([](const Challenge& challenge) {
                return isOwnWin(challenge) && challenge.piles[travellersSeat].size() <= 2;
            })};
}

Goal winWithoutBlowingUp() {
    const Check blewUp =
        anyChallenge([](const Challenge& challenge) { return challenge.blownUp.contains(travellersSeat); });
    return {"temper-careful", 0, Tr::phrase("Win without ever blowing up"),
            [blewUp](const Record& record, const AnyView& view) {
                return travellerWins(view) && !blewUp(record, view);
            }};
}

std::array<Goal, goalsAtAStop> puzzleGoals(const PuzzleKey& own) {
    return {Goal{"choice-puzzle", 0, Tr::phrase("Solve the puzzle"), win().isMet},
            Goal{"choice-shuffle", 0, Tr::phrase("Solve a new one with no hint"),
                 [own](const Record& record, const AnyView& view) {
                     return travellerWins(view) && record.puzzle->key != own;
                 }},
            Goal{"choice-stronger", 0, Tr::phrase("Solve a harder one at the first try"),
                 [own](const Record& record, const AnyView& view) {
                     return travellerWins(view) && record.puzzle->key.grade > own.grade &&
                            record.puzzle->number == 1;
                 }}};
}

} // namespace gavestan::tale
