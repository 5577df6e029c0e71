#pragma once

#include "app/game_starter.h"
#include "ui/journey/journey_screen.h"
#include "ui/journey/scene_dialog.h"
#include "ui/journey/stop_ui.h"

namespace gavestan {

/// The way through the Journey: from the map to a scene, a stop's card, its game, and on.
class JourneyRoutes : public QObject {
    Q_OBJECT

public:
    JourneyRoutes(const Shell& shell, GameStarter& table, const ProgressKeeper& progress);

    JourneyScreen& map() const { return *m_map; }
    void showMap() { m_table.leaveFor(*m_map); }
    /// The record must be an unfinished game of a stop that is no puzzle.
    void playOn(const Record& record);

private:
    Player traveller() const { return Player::of(m_shell.settings.traveller()); }
    Deeds deedsOf(const Player& person) const { return m_progress.progress().of(person.id); }

    void openStop(const Stop& stop);
    void showCard(const Stop& stop);
    void showScene(const Place& place, SceneDialog::Moment moment, const std::function<void()>& next);
    void showParting(const Place& place);
    std::vector<Dialog::ButtonSpec> waysToPlay(const Stop& stop, const Player& person,
                                               Dialog::ButtonSpec plain);
    void play(const Stop& stop, const Player& person, Clovers clovers);
    void playPuzzle(const Stop& stop, const Player& person);
    void showResult();
    void goOnFrom(const Stop& stop, bool finishedItsPlace);
    Dialog::ButtonSpec mapButton();

    const Shell& m_shell;
    GameStarter& m_table;
    const ProgressKeeper& m_progress;
    JourneyScreen* m_map;
    std::shared_ptr<StopUi> m_stopUi = std::make_shared<StopUi>();
};

} // namespace gavestan
