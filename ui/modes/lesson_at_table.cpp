#include "ui/modes/lesson_at_table.h"

#include "ui/words/record_seats.h"

namespace gavestan {

LessonAtTable::LessonAtTable(const GameUi& game, const Lesson& lesson)
    : m_game(game),
      m_lesson(lesson),
      m_mode(std::make_shared<LessonMode>(lesson.transcript(game.kind), lesson.answers(game.kind))) {}

Players LessonAtTable::playersWith(Player learner) const {
    learner.clovers = Clovers::None;
    Players players({learner});
    while (players.seatCount() < m_lesson.seatCount) {
        players.append(Player::animal(usualCharacterOf(seatAt(players.seatCount())), Level::Easy));
    }
    players.setSides(m_lesson.sides);
    return players;
}

LoadedGame LessonAtTable::opening(const Players& players) const {
    return m_mode->opening(seatsOf(players));
}

Phrase LessonAtTable::title(const GameSession& /*session*/) const {
    if (!m_lesson.sides.empty()) {
        return Tr::phrase("A first game in sides");
    }
    if (!m_lesson.week.empty()) {
        return Tr::phrase("A first week of weather");
    }
    return [words = &m_game.wording] { return Tr::tr("A first game of %1").arg(words->title()); };
}

std::optional<Guidance> LessonAtTable::guidanceFor(const MoveRequest& request, Presence where) const {
    const Lesson::Beat& beat = m_lesson.beatAt(request.ticket.moveNumber);
    const std::span<const AnyMove> wanted = m_mode->wantedAt(request.ticket.moveNumber);
    return Guidance{beat.art,
                    where != Presence::AtTheScreen && beat.wordsOnAPhone ? beat.wordsOnAPhone : beat.words,
                    {wanted.begin(), wanted.end()}};
}

std::optional<Guidance> LessonAtTable::verdictOn(std::size_t moveNumber) const {
    const Lesson::Beat& beat = m_lesson.beatAt(moveNumber);
    return Guidance{beat.verdictArt, beat.verdict};
}

Phrase LessonAtTable::objection(Presence where) const {
    return where == Presence::AtTheScreen ? Tr::phrase("In this lesson, touch what the hand points at.")
                                          : Tr::phrase("In this lesson, do what the words above ask.");
}

LoadedGame LessonAtTable::freshGame(const GameSession& session) const {
    return opening(session.players());
}

} // namespace gavestan
