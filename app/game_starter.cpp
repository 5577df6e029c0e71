#include "app/game_starter.h"

#include "ui/learn/lesson_ui.h"
#include "ui/shell/message_dialogs.h"

namespace gavestan {

void GameStarter::play(LoadedGame game, const Players& players, std::shared_ptr<ModeUi> modeUi) {
    leaveFor(*m_screen); // first, so that the cards are dealt onto a table of the right size
    m_screen->start(std::move(game), players, std::move(modeUi));
}

void GameStarter::leaveFor(Screen& kept) {
    m_screen->stop();
    m_shell.navigator.show(kept);
    kept.keyCanvas().takeFocus();
}

void GameStarter::playLesson(const GameKind& kind, const Player& learner,
                             const std::function<void()>& realGame) {
    m_shell.settings.noteLessonOffered(kind);
    const auto lesson = std::make_shared<LessonUi>(uiOf(kind));
    // Queued, since the real game takes the place of the lesson that is calling.
    connect(lesson.get(), &LessonUi::realGameWanted, this, realGame, Qt::QueuedConnection);
    const Players players = lesson->playersWith(learner);
    play(lesson->opening(players), players, lesson);
}

void GameStarter::offerLessonBefore(const GameKind& kind, const Player& learner,
                                    const std::function<void()>& realGame) {
    if (m_shell.settings.wasLessonOffered(kind)) {
        realGame();
        return;
    }
    m_shell.settings.noteLessonOffered(kind);
    m_shell.dialogs.open<QuestionDialog>(QuestionDialog::Content{
        [&kind] { return Tr::tr("New to %1?").arg(uiOf(kind).wording.title()); },
        [] { return Tr::tr("A short first game shows you how to play. It takes about three minutes."); },
        {{"take-lesson", [] { return Tr::tr("Show me how"); }, "choice-learn",
          [this, &kind, learner, realGame] { playLesson(kind, learner, realGame); }},
         {"skip-lesson", [] { return Tr::tr("Just play"); }, "choice-continue", realGame}},
        "choice-learn"});
}

} // namespace gavestan
