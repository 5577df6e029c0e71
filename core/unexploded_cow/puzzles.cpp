#include "core/unexploded_cow/puzzles.h"

#include "core/unexploded_cow/bots/plans.h"
#include "core/unexploded_cow/rules/rules.h"
#include "core/unexploded_cow/rules/showdown.h"

namespace gavestan::unexploded_cow {
namespace {

constexpr std::array seatsByGrade{2, 3, 4, 5};

bool isSolversMatchPoint(const State& state) {
    return !state.isOver && state.leader == solversSeat && state.mustPlay() &&
           state.herders[solversSeat].collected + 1 == state.rules.cowsToWin;
}

/// A pile that a sensible rival might play: it has two cards or more if it can, and does not blow itself up.
Cards rivalsPile(const Cards& hand, Weather today, Random& random) {
    Plans sensible;
    std::ranges::copy_if(plansOf(hand, today), std::back_inserter(sensible),
                         [](const Plan& plan) { return plan.pile.size() >= 2 && !plan.isDoomed; });
    return sensible.empty() ? Cards{hand.front()} : random.pick(sensible).pile;
}

std::optional<Plan> onlyWinningPlan(const State& state, PerSeat<Cards> piles, Weather weather) {
    Plans winning;
    for (const Plan& plan : plansOf(state.hands[solversSeat], weather)) {
        piles[solversSeat] = plan.pile;
        IgnoreEvents unheard;
        if (showdown(piles, allSeats(state.seatCount), state.rules.headStart, weather, unheard) ==
            solversSeat) {
            winning.push_back(plan);
        }
    }
    return winning.size() == 1 ? std::optional(winning.front()) : std::nullopt;
}

/// Then the puzzle turns on the day's weather.
bool isOtherUnderTheSun(const State& state, const PerSeat<Cards>& piles, const Plan& solution) {
    const std::optional<Plan> sunny = onlyWinningPlan(state, piles, Weather::Sun);
    return !sunny || sunny->pile != solution.pile;
}

/// The first two grades are sums under a rival's fuse. The third needs a special card, and the last a Bomb
/// that brings down a higher pile.
bool suits(const Plan& solution, Grade grade) {
    const bool hasSpecial = !std::ranges::all_of(solution.pile, isNumber);
    switch (grade) {
    case Grade::Easy: return !hasSpecial && solution.pile.size() == 2;
    case Grade::Medium: return !hasSpecial && solution.pile.size() >= 2;
    case Grade::Hard: return hasSpecial;
    case Grade::Hardest: break;
    }
    return solution.bomb && !solution.hasDefuser;
}

/// Tries some piles for the rivals, and fills in the puzzle if one set of them makes it.
bool findPiles(Puzzle& puzzle, const State& state, Grade grade, Random& random) {
    constexpr int tries = 40;
    for (int attempt = 0; attempt < tries; ++attempt) {
        PerSeat<Cards> piles;
        for (const Seat seat : allSeats(state.seatCount)) {
            piles[seat] = seat == solversSeat ? Cards() : rivalsPile(state.hands[seat], state.today, random);
        }
        const std::optional<Plan> solution = onlyWinningPlan(state, piles, state.today);
        if (solution && !solution->kept.empty() && suits(*solution, grade) &&
            (state.rules.week.empty() || isOtherUnderTheSun(state, piles, *solution))) {
            piles[solversSeat] = solution->pile;
            for (const Seat seat : allSeats(state.seatCount)) {
                for (const Card card : piles[seat]) {
                    (seat == solversSeat ? puzzle.solution : puzzle.shownCards[seat])
                        .emplace_back(play(card));
                }
            }
            return true;
        }
    }
    return false;
}

Puzzle makePuzzle(Grade grade, Sky sky, Random& random) {
    const int seats = seatsByGrade.at(static_cast<std::size_t>(grade));
    // In the rain the whole hand is always best, and the rainbow changes only the prize.
    const Weather today =
        sky == Sky::Clear
            ? Weather::Sun
            : random.pick(std::array{Weather::Heat, Weather::Wind, Weather::Snow, Weather::Thunder});
    while (true) {
        Puzzle puzzle{UnexplodedCow::preset(Preset::Family, seats), seats,
                      static_cast<DealNumber>(random.below(highestDeal))};
        puzzle.week = sky == Sky::Changing ? shuffledWeek(puzzle.deal) : Week();
        Dealer dealer(puzzle.deal, {});
        State state = UnexplodedCow::start(puzzle.options, {.week = puzzle.week}, seats,
                                           firstSeat(puzzle.deal, seats), dealer, IgnoreEvents{});
        while (!state.isOver && !isSolversMatchPoint(state)) {
            const Move move = random.pick(UnexplodedCow::legalMoves(state));
            puzzle.moves.emplace_back(move);
            UnexplodedCow::apply(state, move, dealer, IgnoreEvents{});
        }
        puzzle.today = today;
        if (!state.isOver && state.today == today && findPiles(puzzle, state, grade, random)) {
            return puzzle;
        }
    }
}

/// The seat whose move an event tells of.
std::optional<Seat> moverIn(const Event& event) {
    if (const auto* played = std::get_if<Played>(&event)) {
        return played->seat;
    }
    const auto* passed = std::get_if<Passed>(&event);
    return passed != nullptr ? std::optional(passed->seat) : std::nullopt;
}

/// The events since the solver was first asked.
std::span<const Event> eventsOfTheTry(const Puzzle& puzzle, const View<UnexplodedCow>& view) {
    std::size_t moves = 0;
    const auto first = std::ranges::find_if(view.events, [&](const Event& event) {
        const auto* passed = std::get_if<Passed>(&event);
        const bool isMove =
            passed != nullptr ? passed->cause == Passed::Cause::Choice : moverIn(event).has_value();
        return isMove && moves++ == puzzle.moves.size();
    });
    return {first, view.events.end()};
}

/// Those of `wanted` that are not on the seat's pile yet. It is empty if the pile has any other card.
std::optional<std::vector<AnyMove>> restOf(std::vector<AnyMove> wanted, const Snapshot& now) {
    for (const Card card : knownCards(now.piles[now.turn])) {
        const auto found = std::ranges::find(wanted, AnyMove(play(card)));
        if (found == wanted.end()) {
            return std::nullopt;
        }
        wanted.erase(found);
    }
    if (std::ssize(wanted) < now.roomOnPile(now.turn)) { // a full pile passes by itself
        wanted.emplace_back(Move::Pass);
    }
    return wanted;
}

class UnexplodedCowPuzzles final : public PuzzleRules {
public:
    Puzzle make(Grade grade, Sky sky, Random& random) const override {
        return makePuzzle(grade, sky, random);
    }

    std::vector<AnyMove> answer(const Puzzle& puzzle, const AnyView& solvers) const override {
        std::vector<AnyMove> inHandOrder = puzzle.solution;
        std::ranges::sort(inHandOrder);
        return restOf(inHandOrder, viewOf<UnexplodedCow>(solvers).now).value_or(std::vector<AnyMove>());
    }

    bool isDecided(const Puzzle& puzzle, const AnyView& view) const override {
        return std::ranges::any_of(
            eventsOfTheTry(puzzle, viewOf<UnexplodedCow>(view)),
            [](const Event& event) { return std::holds_alternative<AllPassed>(event); });
    }

    AnyMove shownMove(const Puzzle& puzzle, const AnyView& rivals) const override {
        return restOf(puzzle.shownCards[*rivals.toMove], viewOf<UnexplodedCow>(rivals).now)->front();
    }

    std::shared_ptr<const AnyView> withCardsShown(const Puzzle& puzzle,
                                                  std::shared_ptr<const AnyView> anyView) const override {
        const auto& view = viewOf<UnexplodedCow>(*anyView);
        const std::span<const Event> tried = eventsOfTheTry(puzzle, view);
        auto shown = std::make_shared<View<UnexplodedCow>>(view);
        shown->events.resize(view.events.size() - tried.size());

        Snapshot laid = view.now;
        for (const Seat rival : allSeats(view.seatCount)) {
            if (rival == solversSeat) {
                continue;
            }
            laid.piles[rival] = laid.hands[rival] = {};
            laid.herders[rival].passed = false; // the stamp would cover a card
            for (const AnyMove move : puzzle.shownCards[rival]) {
                shown->events.emplace_back(Played{rival, move.as<Card>()});
                laid.piles[rival].push_back(move.as<Card>());
            }
            std::fill_n(std::back_inserter(laid.hands[rival]), handSize - laid.piles[rival].size(),
                        std::nullopt);
        }
        std::ranges::copy_if(tried, std::back_inserter(shown->events), [](const Event& event) {
            return moverIn(event).value_or(solversSeat) == solversSeat;
        });
        shown->eventCount = shown->events.size();
        shown->now = isDecided(puzzle, view) ? view.now : laid;
        return shown;
    }
};

} // namespace

const PuzzleRules& puzzles() {
    static const UnexplodedCowPuzzles instance;
    return instance;
}

} // namespace gavestan::unexploded_cow
