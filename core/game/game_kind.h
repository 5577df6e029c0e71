#pragma once

#include "core/game/dealer.h"
#include "core/game/decision.h"
#include "core/game/puzzle.h"
#include "core/game/random.h"
#include "core/game/strength.h"
#include "core/game/view.h"

#include <memory>
#include <optional>

namespace gavestan {

class Coach;

/// A game's full state and events, with its types erased. `PlayedGame` is its only user.
class AnyState {
public:
    virtual ~AnyState() = default;

    /// Empty once the game is over.
    virtual std::optional<Seat> toMove() const = 0;
    /// Whether the seat to move has more than one move, and none of them is obvious.
    virtual bool offersChoice() const = 0;
    virtual Standings standings() const = 0;
    /// Empty for a legal move. The game must not be over.
    virtual std::optional<AnyReason> whyIllegal(AnyMove move) const = 0;
    /// The move must be legal.
    virtual void play(AnyMove move, Dealer& dealer) = 0;
    virtual std::shared_ptr<const AnyView> view(Viewpoint viewpoint) const = 0;
};

/// A game and its bots, with their types erased: where the templates end.
class GameKind {
public:
    virtual ~GameKind() = default;

    virtual const GameFacts& facts() const = 0;
    virtual Options preset(Preset preset, int seatCount) const = 0;
    virtual std::unique_ptr<AnyState> start(const Options& options, const Terms& terms, int seatCount,
                                            Seat first, Dealer& dealer) const = 0;

    /// `view` is that of the seat to move.
    virtual AnyDecision decide(const AnyView& view, Level level, std::optional<Character> character,
                               Thinking& thinking) const = 0;
    /// A move that gives the others a chance.
    virtual AnyMove gentleMove(const AnyView& view, std::optional<Character> character) const = 0;
    virtual AnyMove greedyMove(const AnyView& view, Random& random) const = 0;
    virtual Allowances allowances(int seatCount) const = 0;
    virtual const Coach& coach() const = 0;
    /// Null if the game has none.
    virtual const PuzzleRules* puzzles() const = 0;
};

} // namespace gavestan
