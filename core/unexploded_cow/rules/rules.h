#pragma once

#include "core/game/game.h"
#include "core/unexploded_cow/rules/events.h"
#include "core/unexploded_cow/rules/position.h"
#include "core/unexploded_cow/rules/showdown.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace gavestan::unexploded_cow {

Rules rulesFrom(const Options& options, const Terms& terms = {});
FixedList<Card, largestDeck> sortedDeck(const Rules& rules);

/// In each challenge the seats add cards face down to their own piles, one a turn, until all have passed.
/// Piles above a Bomb's fuse blow up unless they hold a Defuser. The highest pile left collects a cow from
/// its own pasture, and the first seat to collect enough cows wins. See docs/rules.md.
class UnexplodedCow {
    static constexpr std::array<OptionValue, 2> specialsValues{true, false};
    static constexpr std::array<OptionValue, 4> cowsToWinValues{2, 3, 4, 5};
    static constexpr std::array options{OptionSpec{"specials", specialsValues},
                                        OptionSpec{"cowsToWin", cowsToWinValues}};
    static constexpr std::array<std::string_view, cardKinds + 1> moveNames{
        "1", "2", "3", "4", "5", "6", "7", "8", "bomb12", "bomb13", "bomb14", "bomb15", "defuser", "pass"};
    static constexpr std::array<SideSizes, 5> sideSizes{{{2, 2}, {3, 3}, {2, 1}, {3, 2}, {4, 2}}};

public:
    using Card = unexploded_cow::Card;
    using Event = unexploded_cow::Event;
    using Move = unexploded_cow::Move;
    using Reason = unexploded_cow::Reason;
    using Snapshot = unexploded_cow::Snapshot;
    using State = unexploded_cow::State;

    static constexpr GameFacts facts{.id = "unexploded-cow",
                                     .fewestSeats = 2,
                                     .mostSeats = 6,
                                     .hasSecrets = true,
                                     .hasWeather = true,
                                     .sideTables = {sideSizes},
                                     .options = options,
                                     .moveNames = moveNames,
                                     .cardNames = std::span(moveNames).first(cardKinds)};

    static Options preset(Preset preset, int seatCount);
    static Reason whyIllegal(const State& state, Move move);
    static Standings standings(const Table& table);
    static Snapshot snapshot(const State& state, Viewpoint viewpoint);
    static Event seenFrom(Event event, Viewpoint viewpoint);
    static bool isOk(const State& state);

    static std::optional<Seat> toMove(const Table& table) {
        return table.isOver ? std::nullopt : std::optional(table.turn);
    }

    static Moves legalMoves(const State& state) {
        return state.isOver ? Moves() : PackedCards(state.hands[state.turn]).moves(!state.mustPlay());
    }

    static State start(const Options& chosen, const Terms& terms, int seatCount, Seat first, auto&& shuffle,
                       auto&& sink) {
        State state = unshuffled(rulesFrom(chosen, terms), seatCount);
        shuffle(std::span<Card>(state.deck));
        sink(Opened{});
        beginDay(state, 0, sink);
        for (const Seat seat : allSeats(seatCount)) {
            refill(state, seat, shuffle, sink);
        }
        beginChallenge(state, first, sink);
        return state;
    }

    static void apply(State& state, Move move, auto&& shuffle, auto&& sink) {
        const Seat mover = state.turn;
        if (move == Move::Pass) {
            state.herders[mover].passed = true;
            sink(Passed{mover, Passed::Cause::Choice});
        } else {
            state.hands[mover] = PackedCards(state.hands[mover]).without(cardOf(move)).unpacked();
            state.piles[mover].push_back(cardOf(move));
            sink(Played{mover, cardOf(move)});
        }
        if (!passTheTurn(state, sink)) {
            endChallenge(state, shuffle, sink);
        }
    }

private:
    static State unshuffled(const Rules& rules, int seatCount);

    static void beginDay(State& state, int day, auto& sink) {
        if (!state.rules.week.empty()) {
            state.day = static_cast<std::uint8_t>(placeInWeek(state.rules.week, day));
            state.today = state.rules.week[state.day];
            sink(DayBegan{state.day, state.today});
        }
    }

    static void beginChallenge(State& state, Seat leader, auto& sink) {
        state.leader = leader;
        state.turn = leader;
        sink(ChallengeBegan{leader});
        if (state.rules.sides.empty() && state.herders[leader].takeCowIfNone()) {
            sink(CowFromBag{leader});
        }
    }

    /// False when every seat has passed.
    static bool passTheTurn(State& state, auto& sink) {
        for (int asked = 0; asked < state.seatCount; ++asked) {
            state.turn = nextSeat(state.turn, state.seatCount);
            if (state.herders[state.turn].passed) {
                continue;
            }
            if (state.roomOnPile(state.turn) > 0) {
                return true;
            }
            state.herders[state.turn].passed = true;
            sink(Passed{state.turn,
                        state.today == Weather::Snow ? Passed::Cause::Snow : Passed::Cause::OutOfCards});
        }
        return false;
    }

    static void endChallenge(State& state, auto& shuffle, auto& sink) {
        const Seats& fromLeader = allSeats(state.seatCount, state.leader);
        sink(AllPassed{});
        const std::optional<Seat> winner =
            showdown(state.piles, fromLeader, state.rules.headStart, state.today, sink, state.rules.sides);
        if (winner) {
            collect(state, *winner, sink);
        }
        clearPiles(state, sink);
        if (winner && state.cowsStillNeededBy(*winner) == 0) {
            state.isOver = true;
            sink(Ended{*winner});
            return;
        }
        beginDay(state, state.day + 1, sink);
        for (const Seat seat : fromLeader) {
            refill(state, seat, shuffle, sink);
        }
        beginChallenge(state, nextSeat(state.leader, state.seatCount), sink);
    }

    static void collect(State& state, Seat winner, auto& sink) {
        const auto total = static_cast<std::uint8_t>(totalOf(state.piles[winner], state.today) +
                                                     bonusFor(state.rules.headStart[winner]));
        Herder& herder = state.herders[state.rules.sides.keeperFor(winner)];
        const bool hadACow = herder.collectCow();
        if (hadACow) {
            sink(Collected{winner, total});
        }
        if (state.today == Weather::Rainbow &&
            (state.rules.sides.empty() ? herder.collectRainbowsCow(state.rules.cowsToWin)
                                       : herder.collectCow())) {
            sink(RainbowsCow{winner, !hadACow});
        } else if (!hadACow) {
            sink(NothingToCollect{winner, total});
        }
    }

    static void clearPiles(State& state, auto& sink) {
        sink(Cleared{state.piles});
        for (const Seat seat : allSeats(state.seatCount)) {
            state.used.append(state.piles[seat]);
            state.piles[seat].clear();
            state.herders[seat].passed = false;
        }
    }

    /// Six hands take 24 of at least 32 cards, so the deck and the used pile never run out together.
    static void refill(State& state, Seat seat, auto& shuffle, auto& sink) {
        Cards& hand = state.hands[seat];
        while (hand.size() < handSize) {
            if (state.deck.empty()) {
                std::swap(state.deck, state.used);
                shuffle(std::span<Card>(state.deck));
                sink(Shuffled{static_cast<std::uint8_t>(state.deck.size())});
            }
            const int count = std::min(handSize - hand.size(), state.deck.size());
            const PackedCards drawn(state.deck, count);
            hand = PackedCards(hand).followedBy(drawn).sorted().unpacked();
            state.deck.dropFirst(count);
            if constexpr (hearsEvents<decltype(sink)>) {
                sink(Drew{seat, shownIf(true, drawn.unpacked())});
            }
        }
    }
};

static_assert(Game<UnexplodedCow>);

} // namespace gavestan::unexploded_cow
