#pragma once

#include "app/flows/free_play_flow.h"
#include "app/flows/journey_flow.h"
#include "app/flows/puzzle_flow.h"
#include "ui/screens/home/home_screen.h"
#include "ui/screens/play/play_screen.h"
#include "ui/screens/setup/set_up_screen.h"

namespace gavestan {

class ReplayScreen;

/// Makes the screens, and says where each of their buttons leads.
class Flows : public QObject {
    Q_OBJECT

public:
    /// It begins at the home screen.
    explicit Flows(const Shell& shell);

    /// Puts an ordinary game on the table, in place of any that is there.
    void play(LoadedGame game, const Players& players) { m_freePlay.play(std::move(game), players); }
    /// Goes on with the game in a record, or replays it if it is over, or says why it cannot.
    void openFile(const QString& path);

    const ProgressKeeper& progress() const { return m_progress; }
    PlayScreen& playScreen() const { return m_table.screen(); }

private:
    JourneyFlow& journeyOn(Road road) { return road == Road::Home ? m_wayHome : m_afterTheFox; }
    void handleCommands();
    void playAfterLessons();
    void playInSides();
    void playAsSetUp(std::optional<DealNumber> deal);
    void chooseLesson();
    void turnOnWeather();
    SetUp setUpInForce() const;
    QList<Player> company() const;
    /// The first time, it asks who is here.
    std::function<void()> onceWeKnowWhoIsHere(const std::function<void()>& next);
    void askForTheCompany(const std::function<void()>& next);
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
    TableFlow m_table{m_shell};
    JourneyFlow m_afterTheFox{m_shell, m_table, m_progress, Road::AfterTheFox};
    JourneyFlow m_wayHome{m_shell, m_table, m_progress, Road::Home};
    PuzzleFlow m_puzzles{m_shell, m_table, m_progress};
    FreePlayFlow m_freePlay{m_shell, m_table, m_progress};
};

} // namespace gavestan
