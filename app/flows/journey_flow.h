#pragma once

#include "app/flows/table_flow.h"
#include "ui/screens/journey/journey_screen.h"
#include "ui/screens/journey/scene_dialog.h"

namespace gavestan {

/// The way through the Journey: from the map to a scene, a stop's card, its game, and on.
class JourneyFlow : public QObject {
    Q_OBJECT

public:
    JourneyFlow(const Shell& shell, TableFlow& table, const ProgressKeeper& progress);

    JourneyScreen& map() const { return *m_map; }
    void showMap() { m_table.leaveFor(*m_map); }
    /// The record must be an unfinished game of a stop that is no puzzle.
    void playOn(const Record& record);

private:
    Player traveller() const { return Player::of(m_shell.settings.traveller()); }
    PersonProgress progressOf(const Player& person) const { return m_progress.progress().of(person.id); }

    void openStop(const Stop& stop);
    void showCard(const Stop& stop);
    void showScene(const Place& place, SceneDialog::Moment moment, const std::function<void()>& next);
    void showParting(const Place& place);
    std::vector<Dialog::ButtonSpec> waysToPlay(const Stop& stop, const Player& person,
                                               Dialog::ButtonSpec plain);
    void play(const Stop& stop, const Player& person, Clovers clovers);
    void playGame(LoadedGame game, const Players& players);
    void showResult();
    void goOnFrom(const Stop& stop, bool finishedItsPlace);
    Dialog::ButtonSpec mapButton();

    const Shell& m_shell;
    TableFlow& m_table;
    const ProgressKeeper& m_progress;
    JourneyScreen* m_map;
};

} // namespace gavestan
