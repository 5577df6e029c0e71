#include "core/bandida/bots/habits.h"

namespace gavestan::bandida {
namespace {

constexpr HabitOdds oddsOfAStranger{0.05, 0.3, 0.35, 0.2, 0.1};

/// Whether the thief's pile may well hold a better cow for each lasso that the rival has.
bool betterCowsAreComing(const Situation& situation) {
    const State& state = situation.state();
    const auto isBetter = [&](DatedCow cow) {
        return takesALasso(cow.weather) && cow.worth() > state.worth();
    };
    const auto unseenBetterIn = [&](Weather weather) {
        int count = 0;
        for (const Cow cow : allCows) {
            count += isBetter({cow, weather}) ? situation.unseen(cow) : 0;
        }
        return count;
    };
    int unseenBetter = 0;
    std::ptrdiff_t returningBetter = 0;
    for (const Seat thief : state.rules.sides.partyOf(state.turn)) {
        for (int depth = 0; depth < state.unseen[thief].size(); ++depth) {
            unseenBetter += unseenBetterIn(state.weatherIn(state.daysUntil(thief, depth)));
        }
        returningBetter += std::ranges::count_if(state.returningCows(thief), isBetter);
    }
    const double expected =
        static_cast<double>(returningBetter) + static_cast<double>(unseenBetter) / situation.unseenCount();
    return expected >= state.keeperFor(state.rival()).lassos - 0.55;
}

double urgeToChallenge(Habit habit, const Situation& situation) {
    const State& state = situation.state();
    const bool isPlain = rankToday(state) == Cow::Ordinary;
    switch (habit) {
    case Habit::Hasty: // it does not always notice
        return state.worth() == 0 ? 0.3 : byCow(rankToday(state), 0.9, 0.8, 0.9);
    case Habit::Sensible: return hasLassoToSpare(state) || !isPlain ? 1 : 0;
    case Habit::Thrifty:
        return hasLassoToSpare(state) || (!isPlain && !betterCowsAreComing(situation)) ? 1 : 0;
    case Habit::Greedy: return 1;
    case Habit::Aimless: break;
    }
    return 0.5;
}

/// A plain cow, or one that would otherwise come up after a better cow, or when no other can come first.
bool isGoodBait(const State& state) {
    const auto& left = state.ranchers[state.turn].leftCows;
    if (left.empty()) {
        return state.turnedUp == Cow::Ordinary || state.unseen[state.turn].empty();
    }
    return state.turnedUp == Cow::Ordinary || state.turnedUp < left.front();
}

/// Roughly what a theft adds to the thief's lead. `lassoOdds` is the chance that the rival then has a lasso.
double gainFrom(DatedCow stolen, const State& state, double lassoOdds) {
    // What a lasso would have moved the lead by, if it had been kept for another cow.
    const double lassosWorth = state.rules.lassos ? 4 : 0;
    const double worth = stolen.worth() + 0.2; // a cow also counts in a tie
    if (!takesALasso(stolen.weather)) {
        return stolen.weather == Weather::Snow ? -worth : worth;
    }
    return (1 - lassoOdds) * worth + lassoOdds * std::min(worth, lassosWorth - worth);
}

/// Whether today is as good a day for this cow as that on which it would come back.
bool isItsBestDay(const State& state) {
    const double lassoOdds = state.hasLasso(state.rival()) ? 1 : 0;
    const double later = state.today == Weather::Thunder
                             ? 0
                             : gainFrom({state.turnedUp, state.weatherIn(state.daysAway())}, state,
                                        state.rules.lassos ? 0.4 * lassoOdds : 1);
    return gainFrom({state.turnedUp, state.today}, state, lassoOdds) >= later;
}

/// An occasional dare keeps a rival guessing, and keeps a game without last call moving.
double sensibleUrgeToSteal(const State& state) {
    if (state.today == Weather::Snow) {
        return state.rules.lastCall ? 0 : 0.1;
    }
    return state.today == Weather::Thunder ? byCow(state.turnedUp, 1.0, 1.0, 0.35)
                                           : byCow(rankToday(state), 1.0, 0.35, 0.1);
}

double urgeToSteal(Habit habit, const State& state) {
    const bool isSafe = !state.canChallenge(state.rival());
    switch (habit) {
    case Habit::Hasty:
        if (state.today == Weather::Snow) {
            return 0.5;
        }
        return isSafe || state.today == Weather::Thunder || rankToday(state) != Cow::Ordinary ? 1 : 0.7;
    case Habit::Sensible: return isSafe ? 1 : sensibleUrgeToSteal(state);
    case Habit::Thrifty:
        if (!state.rules.week.empty()) {
            return isItsBestDay(state) ? 1 : 0;
        }
        return isSafe || (state.rules.lassos && isGoodBait(state)) ? 1 : 0;
    case Habit::Greedy: return 1;
    case Habit::Aimless: break;
    }
    return 0.5;
}

/// The chance of stealing or challenging, rather than leaving or allowing.
double urgeToTake(Habit habit, const Situation& situation, double slips) {
    const double urge = situation.state().phase == Phase::ChallengeOrAllow
                            ? urgeToChallenge(habit, situation)
                            : urgeToSteal(habit, situation.state());
    return urge * (1 - slips) + slips / 2;
}

std::optional<Move> moveIn(const Event& event) {
    if (const auto* theft = std::get_if<TheftSettled>(&event)) {
        if (!theft->wasAnswered()) {
            return std::nullopt;
        }
        return theft->outcome == TheftSettled::Outcome::TakenBack ? Move::Challenge : Move::Allow;
    }
    if (std::holds_alternative<Stolen>(event)) {
        return Move::Steal;
    }
    return std::holds_alternative<Left>(event) || std::holds_alternative<RanAway>(event)
               ? std::optional(Move::Leave)
               : std::nullopt;
}

} // namespace

bool hasLassoToSpare(const State& state) {
    return !state.rules.lassos || state.today == Weather::Snow ||
           state.keeperFor(state.rival()).lassos > state.cowsInPilesOf(state.turn);
}

Move habitualMove(Habit habit, const Situation& situation, double slips, Random& random) {
    const auto moves = Bandida::legalMoves(situation.state());
    return moves.size() == 1 || random.fraction() < urgeToTake(habit, situation, slips) ? moves.front()
                                                                                        : moves.back();
}

Move naturalMove(const Situation& situation) {
    const auto moves = Bandida::legalMoves(situation.state());
    return urgeToTake(Habit::Thrifty, situation, 0) > 0.5 ? moves.front() : moves.back();
}

PerSeat<HabitOdds, 4> habitsShown(const View<Bandida>& view, double slips) {
    PerSeat<HabitOdds, 4> odds;
    for (const Seat seat : allSeats(view.seatCount)) {
        odds[seat] = oddsOfAStranger;
    }
    Situation then(view.now.rules, view.seatCount, std::get<Dealt>(view.events.front()).first);
    for (const Event& event : view.events) {
        if (const auto* turned = std::get_if<TurnedUp>(&event); turned != nullptr && then.awaitsCow()) {
            then.reveal(turned->cow);
        }
        const std::optional<Move> move = moveIn(event);
        if (!move) {
            continue;
        }
        if (const auto moves = Bandida::legalMoves(then.state()); moves.size() > 1) {
            for (const Habit habit : allHabits) {
                const double urge = urgeToTake(habit, then, slips);
                odds[*Bandida::toMove(then.state())][static_cast<std::size_t>(habit)] *=
                    *move == moves.front() ? urge : 1 - urge;
            }
        }
        then.play(*move);
    }
    return odds;
}

} // namespace gavestan::bandida
