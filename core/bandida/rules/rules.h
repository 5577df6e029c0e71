#pragma once

#include "core/bandida/rules/events.h"
#include "core/bandida/rules/position.h"
#include "core/game/game.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace gavestan::bandida {

Rules rulesFrom(const Options& options, const Terms& terms = {});

/// What puts one seat ahead of another, in the order that they are tried.
enum class Decider : std::uint8_t { Points, Cows, Time, Nothing };

Decider deciderBetween(const Rancher& one, const Rancher& other);

/// In turn, each seat turns up the top cow of its own pile, and steals it or leaves it under the pile.
/// The next seat may take a stolen cow back, for a lasso. With last call, a cow can be left only once.
/// Most points wins when the piles are empty, or when nobody will steal. See docs/rules.md.
class Bandida {
    static constexpr std::array<OptionValue, 4> lassoValues{1, 2, 3, std::string_view("unlimited")};
    static constexpr std::array<OptionValue, 2> lastCallValues{true, false};
    static constexpr std::array options{OptionSpec{"lassos", lassoValues},
                                        OptionSpec{"lastCall", lastCallValues}};
    static constexpr std::array<std::string_view, 4> moveNames{"steal", "leave", "challenge", "allow"};
    static constexpr std::array<std::string_view, 3> cardNames{"1", "2", "3"};
    static constexpr std::array sideSizes{SideSizes{2, 2}};

public:
    using Card = Cow;
    using Event = bandida::Event;
    using Move = bandida::Move;
    using Reason = bandida::Reason;
    using Snapshot = bandida::Snapshot;
    using State = bandida::State;

    static constexpr GameFacts facts{.id = "bandida",
                                     .fewestSeats = 2,
                                     .mostSeats = 4,
                                     .hasSecrets = false,
                                     .hasWeather = true,
                                     .sideTables = {.sizes = sideSizes, .mustAlternate = true},
                                     .options = options,
                                     .moveNames = moveNames,
                                     .cardNames = cardNames};

    static Options preset(Preset preset, int seatCount);
    static Reason whyIllegal(const Table& table, Move move);
    static Standings standings(const Table& table);
    static Snapshot snapshot(const State& state, Viewpoint viewpoint);
    static Event seenFrom(const Event& event, Viewpoint /*viewpoint*/) { return event; }
    static bool isOk(const State& state);
    static std::optional<Move> obviousMove(const Table& table);

    static std::optional<Seat> toMove(const Table& table) {
        if (table.isOver()) {
            return std::nullopt;
        }
        return table.phase == Phase::StealOrLeave ? table.turn : table.rival();
    }

    static FixedList<Move, 2> legalMoves(const Table& table) {
        if (table.isOver()) {
            return {};
        }
        if (table.phase == Phase::ChallengeOrAllow) {
            return {Move::Challenge, Move::Allow};
        }
        if (table.mustSteal) {
            return {Move::Steal};
        }
        return {Move::Steal, Move::Leave};
    }

    static State start(const Options& chosen, const Terms& terms, int seatCount, Seat first, auto&& shuffle,
                       auto&& sink) {
        return start(rulesFrom(chosen, terms), seatCount, first, shuffle, sink);
    }

    static State start(const Rules& rules, int seatCount, Seat first, auto&& shuffle, auto&& sink) {
        auto deck = sortedDeck();
        shuffle(std::span<Cow>(deck));
        State state = deal(rules, seatCount, deck);
        state.first = first;
        sink(Dealt{first});
        if (!rules.week.empty()) {
            beginDay(state, 0, sink);
        }
        turnUp(state, first, sink);
        return state;
    }

    static void apply(State& state, Move move, auto&& /*shuffle*/, auto&& sink) {
        switch (move) {
        case Move::Steal: return steal(state, sink);
        case Move::Leave: return leave(state, sink);
        case Move::Challenge: return settle(state, TheftSettled::Outcome::TakenBack, sink);
        case Move::Allow: return settle(state, TheftSettled::Outcome::Allowed, sink);
        }
    }

private:
    using FullDeck = FixedList<Cow, deckSize>;

    static FullDeck sortedDeck();
    static State deal(const Rules& rules, int seatCount, FullDeck deck);

    static void beginDay(State& state, int day, auto& sink) {
        state.day = static_cast<std::uint8_t>(placeInWeek(state.rules.week, day));
        state.today = state.rules.week[state.day];
        sink(DayBegan{state.day, state.today});
    }

    static void turnUp(State& state, Seat seat, auto& sink) {
        const bool seenBefore = state.unseen[seat].empty();
        state.turnedUp =
            seenBefore ? state.ranchers[seat].leftCows.takeFirst() : state.unseen[seat].takeFirst();
        state.mustSteal = seenBefore && state.rules.lastCall;
        state.turn = seat;
        state.phase = Phase::StealOrLeave;
        sink(TurnedUp{seat, state.turnedUp});
    }

    static void leave(State& state, auto& sink) {
        Rancher& rancher = state.ranchers[state.turn];
        if (state.today == Weather::Thunder) {
            ++state.ranAway[static_cast<std::size_t>(state.turnedUp)];
            sink(RanAway{state.turn, state.turnedUp});
        } else {
            if constexpr (hearsEvents<decltype(sink)>) {
                sink(Left{state.turn, state.turnedUp, state.weatherIn(state.daysAway())});
            }
            rancher.leftCows.push_back(state.turnedUp);
            ++rancher.leftSinceTheft;
        }
        rancher.leftSinceTheft =
            std::min(rancher.leftSinceTheft, static_cast<std::uint8_t>(rancher.leftCows.size()));
        endTurn(state, sink);
    }

    static void steal(State& state, auto& sink) {
        ++state.thefts;
        for (const Seat seat : allSeats(state.seatCount)) {
            state.ranchers[seat].leftSinceTheft = 0;
        }
        sink(Stolen{state.turn, state.turnedUp, state.mustSteal});
        if (state.canChallenge(state.rival())) {
            state.phase = Phase::ChallengeOrAllow;
        } else {
            using enum TheftSettled::Outcome;
            settle(state, state.today == Weather::Rain ? RopesSlip : NoLassoLeft, sink);
        }
    }

    static void settle(State& state, TheftSettled::Outcome outcome, auto& sink) {
        const TheftSettled theft{state.turn, state.rival(), state.turnedUp, outcome, state.today};
        Rancher& owner = state.ranchers[state.rules.sides.keeperFor(theft.owner())];
        if (outcome == TheftSettled::Outcome::TakenBack && state.rules.lassos &&
            state.today != Weather::Snow) {
            --owner.lassos;
        }
        owner.ranch.push_back({theft.cow, theft.weather});
        owner.points = static_cast<std::uint8_t>(owner.points + theft.points());
        owner.lastGain = state.thefts;
        sink(theft);
        endTurn(state, sink);
    }

    static void endTurn(State& state, auto& sink) {
        const Seats& seats = allSeats(state.seatCount, state.rival());
        const auto isEmpty = [&](Seat seat) { return state.cowsInPile(seat) == 0; };
        const auto isAllLeft = [&](Seat seat) {
            return state.ranchers[seat].leftSinceTheft == state.cowsInPile(seat);
        };
        const bool pilesAreEmpty = std::ranges::all_of(seats, isEmpty);
        if (pilesAreEmpty || (!state.rules.lastCall && std::ranges::all_of(seats, isAllLeft))) {
            state.phase = pilesAreEmpty ? Phase::PilesEmpty : Phase::Standstill;
            sink(Ended{!pilesAreEmpty});
            return;
        }
        for (const Seat seat : seats) {
            if (seat == state.first && !state.rules.week.empty()) {
                beginDay(state, state.day + 1, sink);
            }
            if (!isEmpty(seat)) {
                turnUp(state, seat, sink);
                return;
            }
            sink(Skipped{seat});
        }
    }
};

static_assert(Game<Bandida>);

} // namespace gavestan::bandida
