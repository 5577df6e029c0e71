#pragma once

#include "core/records/new_games.h"
#include "core/session/seat_agent.h"

namespace gavestan {

/// One kind of play: who plays the bots' chairs, what people may do, and what follows the end.
class GameMode {
public:
    struct Features {
        bool saving = true;
        bool hints = true;
        /// A bot may stand in for a person and give the chair back, and a newcomer may take one.
        bool standIns = true;
        bool phones = true;
        bool cancellingQueuedMoves = true;
        bool recaps = true;
        bool banter = true;
        /// A person's only legal move is made for them.
        bool automaticForcedMoves = true;
        /// So is one that no other could better, and a game whose winner is certain can be run to its end.
        bool shortcuts = true;
        /// The tick box of each question starts out ticked, even for a person alone.
        bool startsTicked = false;
        /// Whatever `asShown` shows of the rivals' piles lies face up.
        bool showsPiles = false;
    };

    virtual ~GameMode() = default;

    virtual Features features() const = 0;
    virtual std::unique_ptr<SeatAgent> makeBot(const GameKind& kind, const Mind& mind,
                                               BotSeed seed) const = 0;
    /// Whether a person may give this answer, where the rules allow it.
    virtual bool allows(std::size_t moveNumber, std::span<const AnyMove> answer) const = 0;
    /// Whether play stops here, though by the rules it would go on.
    virtual bool endsEarly(const PlayedGame& /*game*/) const { return false; }
    /// Whether the game is saved as it stands, in a mode that saves at all.
    virtual bool isWorthSaving(const PlayedGame& /*game*/) const { return true; }
    /// What the table shows for a view.
    virtual std::shared_ptr<const AnyView> asShown(std::shared_ptr<const AnyView> view) const { return view; }
    /// Empty if nothing follows a game in this mode.
    virtual std::optional<LoadedGame> gameAfter(const LoadedGame& finished,
                                                const RecordedSeats& recorded) const = 0;
};

} // namespace gavestan
