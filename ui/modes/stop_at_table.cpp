#include "ui/modes/stop_at_table.h"

#include "core/session/free_play.h"
#include "ui/present/game_ui.h"
#include "ui/progress/stop_games.h"

namespace gavestan {

LoadedGame StopAtTable::freshGameAt(const Stop& stop, const Players& players) {
    Random random{freshSeed()};
    return dealAt(stop, players, random);
}

std::shared_ptr<const GameMode> StopAtTable::mode() const {
    return std::make_shared<FreePlay>(GameMode::Features{.standIns = false, .phones = false});
}

Phrase StopAtTable::title(const GameSession& session) const {
    return [stop = stopNumbered(session.stop())] {
        return Tr::tr("%1: %2").arg(whereaboutsOf(*stop)(), uiOf(*stop->kind).wording.title());
    };
}

LoadedGame StopAtTable::freshGame(const GameSession& session) const {
    return freshGameAt(*stopNumbered(session.stop()), session.players());
}

} // namespace gavestan
