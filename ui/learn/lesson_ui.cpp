#include "ui/learn/lesson_ui.h"

#include "ui/learn/rules_dialog.h"
#include "ui/play/play_screen.h"
#include "ui/present/record_seats.h"

namespace gavestan {

LessonUi::LessonUi(const GameUi& game)
    : m_game(game),
      m_mode(
          std::make_shared<LessonMode>(game.lesson.transcript(game.kind), game.lesson.answers(game.kind))) {}

Players LessonUi::playersWith(Player learner) const {
    learner.clovers = Clovers::None;
    Players players({learner});
    while (players.seatCount() < m_game.lesson.seatCount) {
        players.append(Player::animal(usualCharacterOf(seatAt(players.seatCount())), Level::Easy));
    }
    return players;
}

LoadedGame LessonUi::opening(const Players& players) const {
    return m_mode->opening(seatsOf(players));
}

Phrase LessonUi::title(const GameSession& /*session*/) const {
    return [words = &m_game.wording] { return Tr::tr("A first game of %1").arg(words->title()); };
}

std::optional<Guidance> LessonUi::guidanceFor(const MoveRequest& request) const {
    const Lesson::Beat& beat = m_game.lesson.beatAt(request.ticket.moveNumber);
    return Guidance{beat.art, beat.words, movesCalled(m_game.kind, beat.answer)};
}

std::optional<Guidance> LessonUi::verdictOn(std::size_t moveNumber) const {
    const Lesson::Beat& beat = m_game.lesson.beatAt(moveNumber);
    return Guidance{beat.verdictArt, beat.verdict};
}

Phrase LessonUi::objection() const {
    return [] { return Tr::tr("In this lesson, touch what the hand points at."); };
}

LoadedGame LessonUi::freshGame(const GameSession& session) const {
    return opening(session.players());
}

void LessonUi::showEnding(PlayScreen& screen) {
    const auto* dialog = screen.shell().dialogs.openOn<LessonEndDialog>(screen, m_game.lesson);
    connect(dialog, &LessonEndDialog::playWanted, this, &LessonUi::realGameWanted);
    connect(dialog, &LessonEndDialog::homeWanted, screen.shell().actions[Command::Home], &QAction::trigger);
}

} // namespace gavestan
