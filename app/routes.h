#pragma once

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
    void play(LoadedGame game, const Players& players) { play(std::move(game), players, m_freePlay); }
    /// Goes on with the game in a record, or replays it if it is over, or says why it cannot.
    void openFile(const QString& path);

    PlayScreen& playScreen() const { return *m_play; }

private:
    void run(Command command);
    void play(LoadedGame game, const Players& players, std::shared_ptr<ModeUi> modeUi);
    void playAsSetUp(std::optional<DealNumber> deal);
    void offerLesson();
    void chooseLesson();
    void playLesson();
    void askToRestart();
    void playOn(const Record& record);
    void leaveGameThen(const std::function<void()>& next);
    void askBeforeLeaving(const std::function<void()>& next) const;
    void showHome();
    void showBook();
    ReplayScreen* showReplay(const Record& finished);

    const Shell& m_shell;
    MeetingsKeeper m_meetings{m_shell.files.keeper().folder(), m_shell.settings.people()};
    HomeScreen* m_home;
    SetUpScreen* m_setUp;
    PlayScreen* m_play;
    std::shared_ptr<FreePlayUi> m_freePlay = std::make_shared<FreePlayUi>(m_shell.settings.people());
};

} // namespace gavestan
