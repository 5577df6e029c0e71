#pragma once

#include "core/game/game_kind.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace gavestan {

/// Everything that decides how a game went. A new game needs only the first four.
struct Transcript {
    const GameKind* kind = nullptr;
    Options options;
    int seatCount = 0;
    DealNumber deal{};
    std::optional<Seat> first{};
    std::vector<Deck> decks{};
    std::vector<AnyMove> moves{};
    HeadStart headStart{};
    Week week{};
    Sides sides{};

    Terms terms() const { return {headStart, week, sides}; }

    bool operator==(const Transcript&) const = default;
};

struct Refusal {
    enum class Kind : std::uint8_t { GameOver, NoSuchMove, AgainstTheRules };

    Kind kind = Kind::GameOver;
    /// The game's own `Reason`, for `AgainstTheRules`.
    AnyReason reason{};

    bool operator==(const Refusal&) const = default;
};

struct RefusedMove {
    std::size_t index = 0;
    Refusal refusal;
};

struct WrongDeck {
    std::size_t index = 0;
};

/// Whose a move was.
struct Turn {
    Seat seat{};
    bool hadChoice = false;
};

/// What a person chose when asked: a move, and any that they queued with it.
struct Answer {
    /// How many moves had been made.
    std::size_t position = 0;
    std::vector<AnyMove> moves;
};

/// A game from its deal to its latest move.
class PlayedGame {
public:
    /// Deals a new game, and ignores the transcript's moves.
    explicit PlayedGame(Transcript opening);

    /// Deals, makes the transcript's moves, and discards the decks that they did not reach.
    static std::variant<PlayedGame, RefusedMove, WrongDeck> replay(const Transcript& transcript);

    /// Empty for a move that can be made.
    std::optional<Refusal> whyNot(AnyMove move) const;
    /// Makes the move, or changes nothing and says why not.
    [[nodiscard]] std::optional<Refusal> play(AnyMove move);

    const GameKind& kind() const { return *m_transcript.kind; }
    std::size_t moveCount() const { return m_transcript.moves.size(); }
    std::optional<Seat> toMove() const { return m_state->toMove(); }
    /// Whose each move was, and whether they had a choice.
    std::span<const Turn> turns() const { return m_turns; }
    Standings standings() const { return m_state->standings(); }
    std::shared_ptr<const AnyView> view(Viewpoint viewpoint) const { return m_state->view(viewpoint); }

    /// Complete: it names the first seat, and holds exactly the shuffles that have happened.
    Transcript transcript() const;
    /// Shuffles that are still to come give these decks, where they list one, instead of the deal number's.
    void prepareDecks(std::vector<Deck> decks) { m_dealer.prepare(std::move(decks)); }

private:
    Transcript m_transcript; // its decks are kept by m_dealer
    Dealer m_dealer;
    std::unique_ptr<AnyState> m_state;
    std::vector<Turn> m_turns;
};

} // namespace gavestan
