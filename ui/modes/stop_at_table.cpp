#include "ui/modes/stop_at_table.h"

#include "core/session/free_play.h"
#include "ui/present/game_ui.h"
#include "ui/progress/stop_games.h"

namespace gavestan {

const Stop& StopAtTable::stopIn(const GameSession& session) {
    return *stopNumbered(session.stop())->fittedTo(travellersIn(session.players()).size());
}

LoadedGame StopAtTable::freshGameAt(const Stop& stop, const Players& players) {
    Random random{freshSeed()};
    return dealAt(stop, players, random);
}

std::shared_ptr<const GameMode> StopAtTable::mode() const {
    return std::make_shared<FreePlay>(GameMode::Features{.standIns = false});
}

Phrase StopAtTable::title(const GameSession& session) const {
    return [stop = &stopIn(session)] {
        return Tr::tr("%1: %2").arg(whereaboutsOf(*stop)(), uiOf(*stop->kind).wording.title());
    };
}

LoadedGame StopAtTable::freshGame(const GameSession& session) const {
    return freshGameAt(stopIn(session), session.players());
}

} // namespace gavestan
