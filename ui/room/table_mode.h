#pragma once

#include "core/session/game_session.h"
#include "ui/present/goal_standing.h"
#include "ui/present/guidance.h"
#include "ui/words/phone_mark.h"

namespace gavestan {

/// What a `GameMode` adds to the table: its words, and its next deal. It only answers questions.
class TableMode {
public:
    virtual ~TableMode() = default;

    virtual std::shared_ptr<const GameMode> mode() const = 0;
    virtual Phrase title(const GameSession& session) const = 0;
    /// Empty to follow the settings.
    virtual std::optional<bool> showsReadouts() const { return std::nullopt; }

    /// What to tell a person who is asked for this move.
    virtual std::optional<Guidance> guidanceFor(const MoveRequest& /*request*/, Presence /*where*/) const {
        return std::nullopt;
    }
    /// What to say while the table waits at the scene that this move brought.
    virtual std::optional<Guidance> verdictOn(std::size_t /*moveNumber*/) const { return std::nullopt; }
    /// What to say to an answer that the mode does not allow.
    virtual Phrase objection(Presence /*where*/) const { return {}; }

    /// What there is to earn besides the win, and how each stands.
    virtual GoalStandings goals(const GameSession& /*session*/) const { return {}; }
    /// What Restart begins in place of the game on the table.
    virtual LoadedGame freshGame(const GameSession& session) const = 0;
};

} // namespace gavestan
