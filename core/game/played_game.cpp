#include "core/game/played_game.h"

#include <utility>

namespace gavestan {

PlayedGame::PlayedGame(Transcript opening)
    : m_transcript(std::move(opening)), m_dealer(m_transcript.deal, std::exchange(m_transcript.decks, {})) {
    const Seat first = m_transcript.first.value_or(firstSeat(m_transcript.deal, m_transcript.seatCount));
    m_transcript.first = first;
    m_transcript.moves.clear();
    m_state =
        kind().start(m_transcript.options, m_transcript.terms(), m_transcript.seatCount, first, m_dealer);
}

std::variant<PlayedGame, RefusedMove, WrongDeck> PlayedGame::replay(const Transcript& transcript) {
    PlayedGame game(transcript);
    game.m_turns.reserve(transcript.moves.size());
    for (const AnyMove move : transcript.moves) {
        if (game.m_dealer.wrongDeck()) {
            break;
        }
        if (const auto refusal = game.play(move)) {
            return RefusedMove{game.moveCount(), *refusal};
        }
    }
    if (const auto deck = game.m_dealer.wrongDeck()) {
        return WrongDeck{*deck};
    }
    game.prepareDecks({});
    return game;
}

std::optional<Refusal> PlayedGame::whyNot(AnyMove move) const {
    if (!toMove()) {
        return Refusal{Refusal::Kind::GameOver};
    }
    if (move.index() >= kind().facts().moveNames.size()) {
        return Refusal{Refusal::Kind::NoSuchMove};
    }
    if (const auto reason = m_state->whyIllegal(move)) {
        return Refusal{Refusal::Kind::AgainstTheRules, *reason};
    }
    return std::nullopt;
}

std::optional<Refusal> PlayedGame::play(AnyMove move) {
    if (const auto refusal = whyNot(move)) {
        return refusal;
    }
    m_turns.push_back({*toMove(), m_state->offersChoice()});
    m_state->play(move, m_dealer);
    m_transcript.moves.push_back(move);
    return std::nullopt;
}

Transcript PlayedGame::transcript() const {
    Transcript transcript = m_transcript;
    transcript.decks = m_dealer.decks();
    return transcript;
}

} // namespace gavestan
