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

LessonMode::LessonMode(Transcript wholeGame, const std::vector<Answer>& answers)
    : m_wholeGame(std::move(wholeGame)) {
    const PlayedGame played = std::get<PlayedGame>(PlayedGame::replay(m_wholeGame));
    const std::span<const Turn> turns = played.turns();
    for (Answer rest : answers) {
        for (const Seat learner = turns[rest.position].seat;
             !rest.moves.empty() && rest.position < turns.size(); ++rest.position) {
            if (turns[rest.position].seat == learner) {
                m_answers.push_back(rest);
                rest.moves.erase(rest.moves.begin());
            }
        }
    }
}

std::span<const AnyMove> LessonMode::wantedAt(std::size_t moveNumber) const {
    const auto wanted = std::ranges::find(m_answers, moveNumber, &Answer::position);
    return wanted == m_answers.end() ? std::span<const AnyMove>() : wanted->moves;
}

LoadedGame LessonMode::opening(const QList<RecordSeat>& seats) const {
    Record record{.transcript = m_wholeGame, .seats = seats, .allowsUndo = false};
    record.rewind(0);
    return load(record);
}

GameMode::Features LessonMode::features() const {
    return {.saving = false,
            .hints = false,
            .standIns = false,
            .cancellingQueuedMoves = false,
            .recaps = false,
            .banter = false,
            .automaticForcedMoves = false,
            .shortcuts = false};
}

std::unique_ptr<SeatAgent> LessonMode::makeBot(const GameKind& /*kind*/, const Mind& /*mind*/,
                                               BotSeed /*seed*/) const {
    return std::make_unique<ScriptedAgent>(m_wholeGame.moves);
}

bool LessonMode::allows(std::size_t moveNumber, std::span<const AnyMove> answer) const {
    return std::ranges::mismatch(answer, wantedAt(moveNumber)).in1 == answer.end();
}

std::optional<LoadedGame> LessonMode::gameAfter(const LoadedGame& /*finished*/,
                                                const RecordedSeats& /*recorded*/) const {
    return std::nullopt;
}

} // namespace gavestan
