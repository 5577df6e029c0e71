#pragma once

#include "core/records/posed_puzzle.h"
#include "core/session/game_mode.h"

namespace gavestan {

/// One puzzle. The solver may do whatever the rules allow, and a wrong try is played out. Only a try that
/// solves it is saved.
class PuzzleMode final : public GameMode {
public:
    explicit PuzzleMode(const PuzzleKey& key) : m_posed(key) {}

    const Puzzle& puzzle() const { return m_posed.puzzle; }
    /// The game as the solver finds it.
    LoadedGame opening(const QList<RecordSeat>& seats) const;
    /// What the solver should choose now. Empty once nothing is sure to win.
    std::vector<AnyMove> answer(const AnyView& solvers) const { return rules().answer(puzzle(), solvers); }
    static bool isSolved(const AnyView& view) { return view.isOver() && hasWon(view.standings, solversSeat); }

    Features features() const override;
    std::unique_ptr<SeatAgent> makeBot(const GameKind& kind, const Mind& mind, BotSeed seed) const override;
    bool allows(std::size_t /*moveNumber*/, std::span<const AnyMove> /*answer*/) const override {
        return true;
    }
    bool endsEarly(const PlayedGame& game) const override;
    bool isWorthSaving(const PlayedGame& game) const override;
    std::shared_ptr<const AnyView> asShown(std::shared_ptr<const AnyView> view) const override;
    std::optional<LoadedGame> gameAfter(const LoadedGame& finished,
                                        const RecordedSeats& recorded) const override;

private:
    const PuzzleRules& rules() const { return *m_posed.kind->puzzles(); }

    PosedPuzzle m_posed;
};

} // namespace gavestan
