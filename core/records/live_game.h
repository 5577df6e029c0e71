#pragma once

#include "core/records/record.h"

#include <optional>
#include <span>
#include <vector>

namespace gavestan {

/// A game being played, and its record: the moves that people have queued, chairs changing hands, and undo.
class LiveGame {
public:
    explicit LiveGame(LoadedGame game);

    const Record& record() const { return m_record; }
    const PlayedGame& played() const { return m_played; }

    void markHelped(Help help) { m_record.markHelped(help); }
    void setSeat(Seat seat, const RecordSeat& sitter) { m_record.seats[numberOf(seat)] = sitter; }
    /// The chair becomes this person's. A bot that had it was their stand-in until now, and a person has
    /// left.
    void seatNewcomer(Seat seat, const RecordSeat& sitter);
    /// A bot takes over a person's chair, or with no level gives it back.
    void setStandIn(Seat seat, std::optional<Level> bot);

    /// Makes the first move, and queues any others for that seat's next turns; or changes nothing and says
    /// why not.
    [[nodiscard]] std::optional<Refusal> play(std::span<const AnyMove> moves);

    /// The seat's queued moves that are still to be made.
    std::vector<AnyMove> queuedFor(Seat seat) const;
    void cancelQueued(Seat seat);

    /// All that people decided for themselves.
    std::vector<Answer> answers() const;
    /// How many moves had been made when undo would find this person deciding. Empty if they cannot undo.
    std::optional<std::size_t> lastDecisionOf(Seat seat) const;
    void undo(Seat seat);
    bool canRedo() const { return !m_redo.empty(); }
    void redo();
    /// What was played here before an undo, for as long as play has gone the same way.
    std::optional<AnyMove> undoneMove() const;

private:
    /// The latest moves that the seat queued, and how many of them it has made.
    struct Queue {
        qsizetype index = 0;
        std::size_t made = 0;
    };

    std::optional<Queue> queueOf(Seat seat, std::size_t moveCount) const;
    bool wasDecision(std::size_t move) const;
    void forgetUndoneMoves();
    void replayRecord();

    Record m_record;
    PlayedGame m_played;
    /// The furthest that play has gone along the present line. Its decks need not be the deal number's.
    std::optional<Transcript> m_furthest;
    std::vector<Record> m_redo;
};

} // namespace gavestan
