#pragma once

#include "app/flows/table_flow.h"
#include "ui/screens/journey/journey_screen.h"
#include "ui/screens/journey/scene_dialog.h"

namespace gavestan {

/// The way along one of the Journey's roads: from the map to a scene, a stop's card, its game, and on.
class JourneyFlow : public QObject {
    Q_OBJECT

public:
    JourneyFlow(const Shell& shell, TableFlow& table, const ProgressKeeper& progress, Road road);

    JourneyScreen& map() const { return *m_map; }

    void showMap();
    /// The record must be an unfinished game of one of its stops, and no puzzle.
    void playOn(const Record& record);

private:
    using Company = QList<Player>;

    Trail trailOf(const Company& company) const {
        return m_progress.progress().trailOn(m_road, company.first().id);
    }

    void openStop(const Stop& stop);
    void showCard(const Stop& onTheMap);
    void showScene(const Place& place, SceneDialog::Moment moment, const std::function<void()>& next);
    void showParting(const Place& place);
    std::vector<Dialog::ButtonSpec> waysToPlay(const Stop& stop, const Company& company,
                                               Dialog::ButtonSpec plain);
    void play(const Stop& stop, const Company& company, Clovers clovers);
    void playGame(LoadedGame game, const Players& players);
    void showResult();
    void goOn();
    Dialog::ButtonSpec mapButton();

    const Shell& m_shell;
    TableFlow& m_table;
    const ProgressKeeper& m_progress;
    Road m_road;
    JourneyScreen* m_map;

    /// It has just been finished, and its host has yet to say goodbye.
    const Place* m_placeToLeave = nullptr;
};

} // namespace gavestan
