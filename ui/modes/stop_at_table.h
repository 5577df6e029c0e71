#pragma once

#include "ui/progress/story.h"
#include "ui/room/table_mode.h"

namespace gavestan {

/// A game at one of the Journey's stops, on the table.
class StopAtTable : public TableMode {
public:
    /// Fitted to the people at the table.
    static const Stop& stopIn(const GameSession& session);
    static LoadedGame freshGameAt(const Stop& stop, const Players& players);

    std::shared_ptr<const GameMode> mode() const override;
    Phrase title(const GameSession& session) const override;
    GoalStandings goals(const GameSession& session) const override;
    LoadedGame freshGame(const GameSession& session) const override;
};

} // namespace gavestan
