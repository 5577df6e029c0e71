#include "core/records/live_game.h"

#include "core/game/names.h"
#include "core/records/qt_text.h"

namespace gavestan {

LiveGame::LiveGame(LoadedGame game) : m_record(std::move(game.record)), m_played(std::move(game.played)) {}

void LiveGame::seatNewcomer(Seat seat, const RecordSeat& sitter) {
    const RecordSeat before = m_record.seats.at(numberOf(seat));
    if (m_record.isPersonsChair(seat)) {
        m_record.leavers.append({m_played.moveCount(), seat, before.name, before.person});
    } else {
        m_record.takeovers.prepend({0, seat, before.bot});
    }
    setSeat(seat, sitter);
    cancelQueued(seat);
    forgetUndoneMoves();
    if (std::ranges::count(m_played.turns(), seat, &Turn::seat) > 0) {
        markHelped(Help::Takeover);
    }
}

void LiveGame::setStandIn(Seat seat, std::optional<Level> bot) {
    const std::optional<QString> level =
        bot ? std::optional(toQString(nameOf(levelNames, *bot))) : std::nullopt;
    const Takeover takeover{m_played.moveCount(), seat, level};
    m_record.takeovers.removeIf(
        [&](const Takeover& earlier) { return earlier.seat == seat && earlier.after == takeover.after; });
    m_record.seats[numberOf(seat)].bot = level;
    if (bot || !m_record.personPlayed(seat, takeover.after)) {
        m_record.takeovers.append(takeover);
    }
    cancelQueued(seat);
    forgetUndoneMoves();
}

std::optional<Refusal> LiveGame::play(std::span<const AnyMove> moves) {
    const AnyMove move = moves.front();
    const std::optional<Seat> seat = m_played.toMove();
    if (const auto refusal = m_played.whyNot(move)) {
        return refusal;
    }
    if (undoneMove() != move) {
        forgetUndoneMoves();
    }
    std::ignore = m_played.play(move);
    m_record.transcript = m_played.transcript();
    if (!m_played.toMove()) {
        m_record.finished = localTimeNow();
    }
    if (m_record.seats.at(numberOf(*seat)).bot && m_record.isPersonsChair(*seat)) {
        markHelped(Help::Takeover);
    }
    if (moves.size() > 1) {
        m_record.queued.append({m_played.moveCount(), {moves.begin() + 1, moves.end()}});
    }
    m_redo.clear();
    return std::nullopt;
}

std::vector<AnyMove> LiveGame::queuedFor(Seat seat) const {
    const std::optional<Queue> queue = queueOf(seat, m_played.moveCount());
    if (!queue) {
        return {};
    }
    const std::vector<AnyMove>& moves = m_record.queued.at(queue->index).moves;
    return {moves.begin() + static_cast<std::ptrdiff_t>(queue->made), moves.end()};
}

void LiveGame::cancelQueued(Seat seat) {
    if (const auto queue = queueOf(seat, m_played.moveCount())) {
        m_record.queued[queue->index].moves.resize(queue->made);
    }
}

std::vector<Answer> LiveGame::answers() const {
    std::vector<Answer> answers;
    for (std::size_t move = 0; move < m_played.moveCount(); ++move) {
        if (!wasDecision(move)) {
            continue;
        }
        std::vector<AnyMove>& moves =
            answers.emplace_back(Answer{move, {m_record.transcript.moves[move]}}).moves;
        if (const auto more = std::ranges::find(m_record.queued, move + 1, &QueuedMoves::after);
            more != m_record.queued.end()) {
            moves.insert(moves.end(), more->moves.begin(), more->moves.end());
        }
    }
    return answers;
}

std::optional<std::size_t> LiveGame::lastDecisionOf(Seat seat) const {
    if (!m_record.allowsUndo || !m_played.toMove() || m_record.seats.at(numberOf(seat)).bot) {
        return std::nullopt;
    }
    for (std::size_t move = m_played.moveCount(); move-- > 0;) {
        if (m_played.turns()[move].seat == seat && wasDecision(move)) {
            return move;
        }
    }
    return std::nullopt;
}

void LiveGame::undo(Seat seat) {
    const std::optional<std::size_t> decision = lastDecisionOf(seat);
    if (!decision) {
        return;
    }
    if (!undoneMove()) {
        m_furthest = m_record.transcript;
    }
    markHelped(Help::Undo);
    m_redo.push_back(m_record);
    m_record.rewind(*decision);
    replayRecord();
}

void LiveGame::redo() {
    if (canRedo()) {
        const Record& later = m_redo.back();
        m_record.transcript = later.transcript;
        m_record.queued = later.queued;
        m_record.takeovers = later.takeovers;
        m_redo.pop_back();
        replayRecord();
    }
}

std::optional<AnyMove> LiveGame::undoneMove() const {
    const std::size_t next = m_played.moveCount();
    return m_furthest && next < m_furthest->moves.size() ? std::optional(m_furthest->moves[next])
                                                         : std::nullopt;
}

/// Empty unless some of them were still to be made.
std::optional<LiveGame::Queue> LiveGame::queueOf(Seat seat, std::size_t moveCount) const {
    const std::span<const Turn> turns = m_played.turns().first(moveCount);
    for (qsizetype index = m_record.queued.size(); index-- > 0;) {
        const QueuedMoves& chosen = m_record.queued.at(index);
        if (chosen.after <= moveCount && turns[chosen.after - 1].seat == seat) {
            const auto made =
                static_cast<std::size_t>(std::ranges::count(turns.subspan(chosen.after), seat, &Turn::seat));
            return made < chosen.moves.size() ? std::optional(Queue{index, made}) : std::nullopt;
        }
    }
    return std::nullopt;
}

bool LiveGame::wasDecision(std::size_t move) const {
    const Turn turn = m_played.turns()[move];
    const bool queuedMore = std::ranges::count(m_record.queued, move + 1, &QueuedMoves::after) > 0;
    return m_record.personPlayed(turn.seat, move) && !queueOf(turn.seat, move) &&
           (turn.hadChoice || queuedMore);
}

void LiveGame::forgetUndoneMoves() {
    m_furthest.reset();
    m_redo.clear();
    m_played.prepareDecks({});
}

void LiveGame::replayRecord() {
    m_played = std::get<PlayedGame>(PlayedGame::replay(m_record.transcript));
    m_played.prepareDecks(m_furthest->decks);
    m_record.transcript = m_played.transcript();
}

} // namespace gavestan
