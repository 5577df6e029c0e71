#include "ui/story/goals.h"

#include "ui/bandida/awards.h"
#include "ui/story/deeds.h"
#include "ui/unexploded_cow/awards.h"

namespace gavestan::tale {
namespace {

using Check = decltype(Goal::isMet);

int leadOf(const AnyView& view) {
    int best = 0;
    for (const Seat rival : allSeats(view.seatCount)) {
        best = std::max(best, rival == travellersSeat ? 0 : view.standings[rival].score);
    }
    return view.standings[travellersSeat].score - best;
}

Check reaches(Measure measure, int least) {
    return [=](const Record&, const AnyView& view) {
        const PerSeat<int> measured = measure(view);
        int sum = 0;
        for (const Seat seat : ourSeats(view)) {
            sum += measured[seat];
        }
        return sum >= least;
    };
}

Check anyTheft(bool (*counts)(const Theft&)) {
    return [=](const Record&, const AnyView& view) { return std::ranges::any_of(theftsIn(view), counts); };
}

Check anyWin(const std::function<bool(const Challenge&)>& counts) {
    return [=](const Record&, const AnyView& view) {
        return std::ranges::any_of(challengesWeWon(view), counts);
    };
}

} // namespace

Goal win() {
    return {"cup", 0, Tr::phrase("Win the game"),
            [](const Record&, const AnyView& view) { return weWin(view); }};
}

Goal winByPoints(int lead) {
    return {"crown", lead, [lead] { return Tr::tr("Win by %Ln point(s) or more", nullptr, lead); },
            [lead](const Record&, const AnyView& view) { return view.isOver() && leadOf(view) >= lead; }};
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
    return {"icon-bomb", piles > 1 ? piles : 0,
            [piles] {
                return piles == 1 ? Tr::tr("Blow up a rival's pile")
                                  : Tr::tr("Blow up %1 rival piles").arg(digits(piles));
            },
            reaches(unexploded_cow::rivalsBlownUp, piles), weHoldABomb};
}

Goal defuse() {
    return {"stamp-saved", 0, Tr::phrase("Save your pile with a Defuser"),
            reaches(unexploded_cow::pilesDefused, 1), weHoldADefuser};
}

Goal winARoundWith(int total) {
    return {QString(), total,
            [total] { return Tr::tr("Win a challenge with a total of %1 or more").arg(digits(total)); },
            anyWin([total](const Challenge& challenge) { return challenge.verdict.total >= total; })};
}

Goal winARoundWithTwoCards() {
    return {"choice-play-all", 2, Tr::phrase("Win a challenge with two cards or fewer"),
            anyWin([](const Challenge& challenge) { return challenge.piles[travellersSeat].size() <= 2; })};
}

Goal winWithoutBlowingUp() {
    return {"temper-careful", 0, Tr::phrase("Win without ever blowing up"),
            [](const Record&, const AnyView& view) { return weWin(view) && !anyOfUsBlewUp(view); }};
}

std::array<Goal, goalsAtAStop> puzzleGoals(const PuzzleKey& own) {
    return {Goal{"choice-puzzle", 0, Tr::phrase("Solve the puzzle"), win().isMet},
            Goal{"choice-shuffle", 0, Tr::phrase("Solve a new one with no hint"),
                 [own](const Record& record, const AnyView& view) {
                     return weWin(view) && record.puzzle->key != own;
                 }},
            Goal{"choice-stronger", 0, Tr::phrase("Solve a harder one at the first try"),
                 [own](const Record& record, const AnyView& view) {
                     return weWin(view) && record.puzzle->key.grade > own.grade && record.puzzle->number == 1;
                 }}};
}

} // namespace gavestan::tale
