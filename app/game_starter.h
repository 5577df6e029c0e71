#pragma once

#include "ui/play/play_screen.h"

namespace gavestan {

/// Puts games and lessons on the table, for all the routes.
class GameStarter : public QObject {
    Q_OBJECT

public:
    explicit GameStarter(const Shell& shell)
        : m_shell(shell), m_screen(shell.navigator.keep(new PlayScreen(shell))) {}

    PlayScreen& screen() const { return *m_screen; }

    /// In place of any game that is there.
    void play(LoadedGame game, const Players& players, std::shared_ptr<ModeUi> modeUi);
    /// Clears the table, and shows another screen.
    void leaveFor(Screen& kept);

    /// `realGame` is what the lesson's end leads to.
    void playLesson(const GameKind& kind, const Player& learner, const std::function<void()>& realGame);
    /// Offers the lesson first, unless that has been done.
    void offerLessonBefore(const GameKind& kind, const Player& learner,
                           const std::function<void()>& realGame);

private:
    const Shell& m_shell;
    PlayScreen* m_screen;
};

} // namespace gavestan
