#pragma once

#include "app/journey_routes.h"
#include "app/puzzle_routes.h"
#include "ui/home/home_screen.h"
#include "ui/play/play_screen.h"
#include "ui/results/free_play_ui.h"
#include "ui/setup/set_up_screen.h"

namespace gavestan {

class ReplayScreen;

/// Makes the screens, and says where each of their buttons leads.
class Routes : public QObject {
    Q_OBJECT

public:
    /// It begins at the home screen.
    explicit Routes(const Shell& shell);

    /// Puts an ordinary game on the table, in place of any that is there.
    void play(LoadedGame game, const Players& players) { m_table.play(std::move(game), players, m_freePlay); }
    /// Goes on with the game in a record, or replays it if it is over, or says why it cannot.
    void openFile(const QString& path);

    const ProgressKeeper& progress() const { return m_progress; }
    PlayScreen& playScreen() const { return m_table.screen(); }

private:
    void run(Command command);
    void playAsSetUp(std::optional<DealNumber> deal);
    void chooseLesson();
    SetUp setUpInForce() const;
    Player learner() const;
    void noteEnding();
    void askToRestart();
    void playOn(Record record);
    void leaveGameThen(const std::function<void()>& next);
    void askBeforeLeaving(const std::function<void()>& next) const;
    void showHome();
    void showBook();
    ReplayScreen* showReplay(const Record& finished);

    const Shell& m_shell;
    ProgressKeeper m_progress{m_shell.files.keeper().folder(), m_shell.settings.people()};
    HomeScreen* m_home;
    SetUpScreen* m_setUp;
    GameStarter m_table{m_shell};
    JourneyRoutes m_journey{m_shell, m_table, m_progress};
    PuzzleRoutes m_puzzles{m_shell, m_table, m_progress};
    std::shared_ptr<FreePlayUi> m_freePlay =
        std::make_shared<FreePlayUi>(m_shell.settings.people(), m_progress);
};

} // namespace gavestan
