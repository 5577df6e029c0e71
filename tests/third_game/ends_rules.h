#pragma once

#include "core/coach/coach.h"
#include "core/game/adapter.h"

#include <atomic>
#include <numeric>
#include <stdexcept>

// Ends, a game that exists only to show that shared code needs no edit for one. Four cards lie in a row, face
// up. Two seats in turn take a card from either end, and the higher sum wins.
namespace gavestan::ends {

enum class Card : std::uint8_t { One, Two, Three, Four };
enum class Move : std::uint8_t { First, Last };

constexpr int valueOf(Card card) {
    return static_cast<int>(card) + 1;
}

using Cards = FixedList<Card, 4>;

struct State {
    Cards row;
    PerSeat<Cards> taken;
    Seat turn{};

    Card cardAt(Move move) const { return move == Move::First ? row.front() : row.back(); }
    bool operator==(const State&) const = default;
};

/// Either the row has been laid, or a seat has taken a card.
struct Event {
    Cards laid{};
    Seat seat{};
    Card card{};

    bool operator==(const Event&) const = default;
};

struct Ends {
    using Card = ends::Card;
    using Event = ends::Event;
    using Move = ends::Move;
    using Snapshot = ends::State;
    using State = ends::State;
    enum class Reason : std::uint8_t { OnlyOneCardLeft };

    static constexpr std::array<std::string_view, 2> moveNames{"first", "last"};
    static constexpr std::array<std::string_view, 4> cardNames{"1", "2", "3", "4"};
    static constexpr GameFacts facts{.id = "ends",
                                     .fewestSeats = 2,
                                     .mostSeats = 2,
                                     .options = {},
                                     .moveNames = moveNames,
                                     .cardNames = cardNames};

    static Options preset(Preset /*preset*/, int /*seatCount*/) { return {}; }

    static State start(const Options& /*options*/, const Terms& /*terms*/, int /*seatCount*/, Seat first,
                       auto&& shuffle, auto&& sink) {
        State state{{Card::One, Card::Two, Card::Three, Card::Four}, {}, first};
        shuffle(std::span<Card>(state.row));
        sink(Event{state.row});
        return state;
    }

    static void apply(State& state, Move move, auto&& /*shuffle*/, auto&& sink) {
        const Card card = state.cardAt(move);
        state.row.removeOne(card);
        state.taken[state.turn].push_back(card);
        sink(Event{{}, state.turn, card});
        state.turn = nextSeat(state.turn, 2);
    }

    static std::optional<Seat> toMove(const State& state) {
        return state.row.empty() ? std::nullopt : std::optional(state.turn);
    }

    static FixedList<Move, 2> legalMoves(const State& state) {
        return state.row.size() > 1 ? FixedList<Move, 2>{Move::First, Move::Last}
                                    : FixedList<Move, 2>{Move::First};
    }

    static Reason whyIllegal(const State& /*state*/, Move /*move*/) { return Reason::OnlyOneCardLeft; }

    static Standings standings(const State& state) {
        const auto sum = [&](Seat seat) {
            return std::transform_reduce(state.taken[seat].begin(), state.taken[seat].end(), 0, std::plus(),
                                         valueOf);
        };
        return rankSeats(2, sum, sum);
    }

    static Snapshot snapshot(const State& state, Viewpoint /*viewpoint*/) { return state; }
    static Event seenFrom(const Event& event, Viewpoint /*viewpoint*/) { return event; }
    static bool isOk(const State& /*state*/) { return true; }
};

/// What a test has broken.
enum class Fault : std::uint8_t { None, StrongBots, AllBots, Coach };
inline std::atomic<Fault> fault = Fault::None;

inline void failIf(bool isBroken) {
    if (isBroken) {
        throw std::runtime_error("broken by a test");
    }
}

/// Every level takes the higher end.
struct Bots {
    static Move greedy(const View<Ends>& view, Random& /*random*/) {
        return view.now.cardAt(Move::Last) > view.now.cardAt(Move::First) ? Move::Last : Move::First;
    }

    static Decision<Move> decide(const View<Ends>& view, Level level, std::optional<Character> /*character*/,
                                 Thinking& thinking) {
        failIf(fault == Fault::AllBots || (fault == Fault::StrongBots && level != Level::Easy));
        return {greedy(view, thinking.random)};
    }

    static Move gentle(const View<Ends>& /*view*/, std::optional<Character> /*character*/) {
        failIf(fault == Fault::AllBots);
        return Move::First;
    }
    static Allowances allowances(int /*seatCount*/) { return {}; }
};

class EndsCoach final : public Coach {
public:
    Advice advise(const AnyView& view, Rivals /*rivals*/, Thinking& thinking) const override {
        failIf(fault == Fault::Coach);
        const AnyMove best(Bots::greedy(viewOf<Ends>(view), thinking.random));
        Advice advice{{{{best}, 0.6}}};
        for (const AnyMove other : view.legal) {
            if (other != best) {
                advice.candidates.push_back({{other}, 0.4});
            }
        }
        return advice;
    }

    bool leadsTo(std::span<const AnyMove> chosen, const Candidate& candidate) const override {
        return chosen.front() == candidate.moves.front();
    }

    std::optional<Outlook> outlook(const AnyView& /*view*/, Thinking& /*thinking*/) const override {
        Outlook even;
        even[Seat{0}] = even[Seat{1}] = 0.5;
        return even;
    }

    std::vector<Highlight> highlights(const AnyView& /*view*/) const override { return {}; }
};

} // namespace gavestan::ends
