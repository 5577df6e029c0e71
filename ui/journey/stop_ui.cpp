#include "ui/journey/stop_ui.h"

#include "core/session/free_play.h"
#include "ui/journey/stop_cards.h"
#include "ui/play/play_screen.h"
#include "ui/progress/stop_games.h"

namespace gavestan {

LoadedGame StopUi::freshGameAt(const Stop& stop, const Players& players) {
    Random random{freshSeed()};
    return dealAt(stop, players, random);
}

std::shared_ptr<const GameMode> StopUi::mode() const {
    return std::make_shared<FreePlay>(GameMode::Features{.standIns = false, .phones = false});
}

Phrase StopUi::title(const GameSession& session) const {
    return [stop = stopNumbered(session.stop())] {
        return Tr::tr("%1: %2").arg(whereaboutsOf(*stop)(), uiOf(*stop->kind).wording.title());
    };
}

LoadedGame StopUi::freshGame(const GameSession& session) const {
    return freshGameAt(*stopNumbered(session.stop()), session.players());
}

void StopUi::playAgain(PlayScreen& screen) {
    screen.restart();
}

} // namespace gavestan
