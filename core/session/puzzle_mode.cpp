#include "core/session/puzzle_mode.h"

#include "core/session/bot_agent.h"

namespace gavestan {
namespace {

class ShownCardsAgent : public SeatAgent {
public:
    ShownCardsAgent(const PuzzleRules& rules, Puzzle puzzle) : m_rules(rules), m_puzzle(std::move(puzzle)) {}

    void ask(const MoveRequest& request) override {
        emit answered(request.ticket, {m_rules.shownMove(m_puzzle, *request.view)});
    }

private:
    const PuzzleRules& m_rules;
    Puzzle m_puzzle;
};

} // namespace

LoadedGame PuzzleMode::opening(const QList<RecordSeat>& seats) const {
    LoadedGame game =
        load({.transcript = m_posed.position().transcript(), .seats = seats, .allowsUndo = false});
    game.isFreshDeal = true; // a puzzle has no secrets, so having seen it is no help
    return game;
}

GameMode::Features PuzzleMode::features() const {
    return {.standIns = false,
            .phones = false,
            .cancellingQueuedMoves = false,
            .recaps = false,
            .banter = false,
            .shortcuts = false,
            .startsTicked = true,
            .showsPiles = true};
}

std::unique_ptr<SeatAgent> PuzzleMode::makeBot(const GameKind& kind, const Mind& /*mind*/,
                                               BotSeed seed) const {
    if (puzzle().showsCards()) {
        return std::make_unique<ShownCardsAgent>(rules(), puzzle());
    }
    return std::make_unique<BotAgent>(kind, strongestLevel, seed);
}

bool PuzzleMode::endsEarly(const PlayedGame& game) const {
    return rules().isDecided(puzzle(), *game.view(Viewpoint::spectator()));
}

bool PuzzleMode::isWorthSaving(const PlayedGame& game) const {
    return isSolved(*game.view(Viewpoint::spectator()));
}

std::shared_ptr<const AnyView> PuzzleMode::asShown(std::shared_ptr<const AnyView> view) const {
    return rules().withCardsShown(puzzle(), std::move(view));
}

std::optional<LoadedGame> PuzzleMode::gameAfter(const LoadedGame& /*finished*/,
                                                const RecordedSeats& /*recorded*/) const {
    return std::nullopt;
}

} // namespace gavestan
