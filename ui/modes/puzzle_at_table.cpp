#include "ui/modes/puzzle_at_table.h"

#include "ui/present/game_ui.h"
#include "ui/progress/stop_games.h"
#include "ui/words/record_seats.h"

namespace gavestan {

PuzzleAtTable::PuzzleAtTable(Setting setting)
    : m_setting(std::move(setting)), m_mode(std::make_shared<PuzzleMode>(m_setting.first.key)) {}

Players PuzzleAtTable::playersWith(Player solver) const {
    solver.clovers = Clovers::None;
    Players players({solver});
    for (std::size_t rival = numberOf(m_setting.host); players.seatCount() < m_mode->puzzle().seatCount;
         ++rival) {
        players.append(Player::animal(allCharacters.at(rival % allCharacters.size()), strongestLevel));
    }
    return players;
}

LoadedGame PuzzleAtTable::opening(const Players& players) const {
    LoadedGame game = m_mode->opening(seatsOf(players));
    game.record.puzzle = m_setting.first;
    game.record.stop = m_setting.stop;
    if (m_aid != Aid::None) {
        game.record.markHelped(Help::Hint);
    }
    return game;
}

/// Where no cards are shown, the title gives the task, since the guide would cover the tally.
Phrase PuzzleAtTable::title(const GameSession& session) const {
    if (m_mode->puzzle().showsCards()) {
        return m_setting.name;
    }
    return [&coaching = uiOf(session.kind()).coaching] { return coaching.puzzleTask(); };
}

std::optional<Guidance> PuzzleAtTable::guidanceFor(const MoveRequest& request, Presence /*where*/) const {
    if (std::vector<AnyMove> answer =
            m_aid == Aid::Answer ? m_mode->answer(*request.view) : std::vector<AnyMove>();
        !answer.empty()) {
        return Guidance{"choice-hint", Tr::phrase("Here is the answer. Touch what the hand points at."),
                        std::move(answer)};
    }
    if (!m_mode->puzzle().showsCards()) {
        return std::nullopt;
    }
    return Guidance{"choice-puzzle",
                    [&coaching = uiOf(*m_setting.first.key.kind).coaching] { return coaching.puzzleTask(); }};
}

GoalStandings PuzzleAtTable::goals(const GameSession& session) const {
    const Stop* stop = stopNumbered(m_setting.stop);
    if (stop == nullptr) {
        return {};
    }
    const std::size_t number = goalOfPuzzle(*stop, m_setting.first.key);
    const Goal& goal = stop->goals.at(number);
    const bool isTooLate = number + 1 == goalsAtAStop && session.puzzleTry()->number > 1;
    GoalStanding standing{goal.art, goal.number, goal.words};
    if (isTooLate || (number > 0 && session.wasHelped())) {
        standing.state = GoalStanding::State::Lost;
    } else if (PuzzleMode::isSolved(*session.view(Viewpoint::spectator()))) {
        standing.state = GoalStanding::State::Met;
    }
    return {standing};
}

Phrase PuzzleAtTable::hint() const {
    return [&coaching = uiOf(*m_setting.first.key.kind).coaching, mode = m_mode] {
        return coaching.puzzleHint(mode->puzzle());
    };
}

LoadedGame PuzzleAtTable::freshGame(const GameSession& session) const {
    LoadedGame game = opening(session.players());
    game.record.puzzle->number =
        session.puzzleTry()->number + (session.moveCount() > game.played.moveCount() ? 1 : 0);
    return game;
}

} // namespace gavestan
