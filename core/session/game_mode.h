#pragma once

#include "core/session/seat_agent.h"
#include "core/store/new_games.h"

namespace gavestan {

/// One kind of play: who plays the bots' chairs, what people may do, and what follows the end.
class GameMode {
public:
    struct Features {
        bool saving = true;
        bool hints = true;
        /// A bot may stand in for a person, and give the chair back.
        bool standIns = true;
        bool cancellingQueuedMoves = true;
        bool recaps = true;
        bool banter = true;
        /// A person's only legal move is made for them.
        bool automaticForcedMoves = true;
    };

    virtual ~GameMode() = default;

    virtual Features features() const = 0;
    virtual std::unique_ptr<SeatAgent> makeBot(const GameKind& kind, const Mind& mind,
                                               BotSeed seed) const = 0;
    /// Whether a person may give this answer, where the rules allow it.
    virtual bool allows(std::size_t moveNumber, std::span<const AnyMove> answer) const = 0;
    /// Empty if nothing follows a game in this mode.
    virtual std::optional<LoadedGame> gameAfter(const LoadedGame& finished, const Lineup& lineup) const = 0;
};

} // namespace gavestan
