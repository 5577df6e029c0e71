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

GoalStandings StopAtTable::goals(const GameSession& session) const {
    using enum GoalStanding::State;
    const auto view = session.view(Viewpoint::spectator());
    const bool isHelped = session.wasHelped() || session.players()[travellersSeat].clovers != Clovers::None;
    GoalStandings standings;
    for (const Goal& goal : stopIn(session).goals) {
        const bool holds = goal.isMet({}, *view);
        GoalStanding::State state = holds && (view->isOver() || !goal.mustBeKept) ? Met : Open;
        if ((isHelped && !standings.empty()) || (!holds && (view->isOver() || goal.mustBeKept))) {
            state = Lost;
        }
        standings.push_back({goal.art, goal.number, goal.words, state});
    }
    return standings;
}

LoadedGame StopAtTable::freshGame(const GameSession& session) const {
    return freshGameAt(stopIn(session), session.players());
}

} // namespace gavestan
