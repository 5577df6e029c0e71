#include "core/session/lesson_mode.h"

namespace gavestan {
namespace {

class ScriptedAgent : public SeatAgent {
public:
    explicit ScriptedAgent(std::vector<AnyMove> wholeGame) : m_wholeGame(std::move(wholeGame)) {}

    void ask(const MoveRequest& request) override {
        emit answered(request.ticket, {m_wholeGame.at(request.ticket.moveNumber)});
    }

private:
    std::vector<AnyMove> m_wholeGame;
};

} // namespace

LoadedGame LessonMode::opening(const QList<RecordSeat>& seats) const {
    Record record{.transcript = m_wholeGame, .seats = seats, .allowsUndo = false};
    record.rewind(0);
    return load(record);
}

GameMode::Features LessonMode::features() const {
    return {.saving = false,
            .hints = false,
            .standIns = false,
            .phones = false,
            .cancellingQueuedMoves = false,
            .recaps = false,
            .banter = false,
            .automaticForcedMoves = false};
}

std::unique_ptr<SeatAgent> LessonMode::makeBot(const GameKind& /*kind*/, const Mind& /*mind*/,
                                               BotSeed /*seed*/) const {
    return std::make_unique<ScriptedAgent>(m_wholeGame.moves);
}

bool LessonMode::allows(std::size_t moveNumber, std::span<const AnyMove> answer) const {
    const auto wanted = std::ranges::find(m_answers, moveNumber, &Answer::position);
    return wanted != m_answers.end() && std::ranges::equal(wanted->moves, answer);
}

std::optional<LoadedGame> LessonMode::gameAfter(const LoadedGame& /*finished*/,
                                                const RecordedSeats& /*recorded*/) const {
    return std::nullopt;
}

} // namespace gavestan
