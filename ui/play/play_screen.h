#pragma once

#include "core/session/win_streaks.h"
#include "ui/play/game_keeper.h"
#include "ui/play/table_controls.h"
#include "ui/play/table_screen.h"
#include "ui/results/results_dialog.h"

#include <QPointer>

#include <memory>

namespace gavestan {

/// The table with a game on it: joins the director to the controls, the results and the keeper.
class PlayScreen : public TableScreen {
    Q_OBJECT

public:
    PlayScreen(GameKeeper& keeper, QWidget* parent);

    /// A lesson is not saved.
    void start(std::unique_ptr<GameHost> host, Director::Occasion occasion = Director::Occasion::Game);
    void stop();
    /// Whether leaving now would lose moves that people have made.
    bool isUnsaved() const;

    void setPreferences(const Preferences& preferences) override;
    void showLastShowdown();
    bool backOut() override;

    WinStreaks& streaks() { return m_streaks; }
    /// Null when no game is on the table.
    Director* director() const { return m_director.get(); }

signals:
    void offerChanged();
    void started();
    void homeWanted();
    void saveWanted();
    void replayWanted(const gavestan::Record& finished);
    void reviewWanted(const gavestan::Record& finished);
    /// After a lesson.
    void realGameWanted();
    void botsStrengthened(const gavestan::Players& players);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showResults();
    void showLessonEnd();
    void showWhy();
    void explainChosenCard(int row);
    void dismissResults();
    void playNext(const Players& players);
    void playStrongerBots();

    GameKeeper& m_keeper;
    TableControls m_controls{view(), table(), queue()};
    std::unique_ptr<Director> m_director;
    QPointer<Dialog> m_results;
    WinStreaks m_streaks;
    Preferences m_preferences;
};

} // namespace gavestan
