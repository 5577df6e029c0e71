#pragma once

#include "core/session/game_mode.h"

namespace gavestan {

/// A game in which every move is laid down. The bots follow the script, and the learner must too.
class LessonMode final : public GameMode {
public:
    /// `answers` are the learner's, within `wholeGame`.
    LessonMode(Transcript wholeGame, const std::vector<Answer>& answers);

    /// The lesson's game before its first move.
    LoadedGame opening(const QList<RecordSeat>& seats) const;

    /// What is left of the learner's answer at this move, since a phone gives it one card at a time.
    std::span<const AnyMove> wantedAt(std::size_t moveNumber) const;

    Features features() const override;
    std::unique_ptr<SeatAgent> makeBot(const GameKind& kind, const Mind& mind, BotSeed seed) const override;
    bool allows(std::size_t moveNumber, std::span<const AnyMove> answer) const override;
    std::optional<LoadedGame> gameAfter(const LoadedGame& finished,
                                        const RecordedSeats& recorded) const override;

private:
    Transcript m_wholeGame;
    /// One for each move of the learner's.
    std::vector<Answer> m_answers;
};

} // namespace gavestan
