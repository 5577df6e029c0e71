#pragma once

#include "app/flows/table_flow.h"
#include "core/session/streaks.h"
#include "ui/progress/progress_keeper.h"
#include "ui/screens/results/results_dialog.h"

namespace gavestan {

/// The way from an ordinary game to its results, and on to a next one that is fair.
class FreePlayFlow : public QObject {
    Q_OBJECT

public:
    FreePlayFlow(const Shell& shell, TableFlow& table, const ProgressKeeper& progress);

    /// In place of any game that is on the table.
    void play(LoadedGame game, const Players& players);

signals:
    void replayWanted(const gavestan::Record& finished);
    void reviewWanted(const gavestan::Record& finished);
    void botsStrengthened(const gavestan::Players& players);
    void weatherTakenUp();
    void sidesTakenUp(const gavestan::GameKind& game);

private:
    void noteResult();
    void showResults();
    ResultsDialog::Novelty noveltyAfter(const LoadedGame& finished);
    void offerFewerHandovers();
    void playUnderWeather();
    void showMore();
    void savePicture();
    void changePersonIn(Seat seat);
    void rebalance(const Rebalancing& change);
    void playNext(const Players& players);

    const Shell& m_shell;
    TableFlow& m_table;
    const ProgressKeeper& m_progress;
    People& m_people = m_shell.settings.people();
    Streaks m_streaks;
    ResultsDialog::Novelty m_novelty = ResultsDialog::Novelty::None;
    /// The id of the game whose podium offers it.
    QString m_noveltyOfferedAt;
};

} // namespace gavestan
