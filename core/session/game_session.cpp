#include "core/session/game_session.h"

#include "core/coach/review.h"
#include "core/game/names.h"
#include "core/records/new_games.h"
#include "core/records/qt_text.h"
#include "core/records/record_writer.h"

#include <map>

namespace gavestan {

GameSession::GameSession(LoadedGame game, Players players, std::shared_ptr<const GameMode> mode,
                         GameKeeper* keeper)
    : m_game(load(game.record)),
      m_players(std::move(players)),
      m_mode(std::move(mode)),
      m_keeper(m_mode->features().saving ? keeper : nullptr),
      m_hint(
          [this](const Advice& advice) {
              markHelped(Help::Hint);
              emit hinted(advice);
          },
          [this] { emit hintFailed(); }) {
    takeUp(std::move(game));
}

GameSession::~GameSession() {
    if (m_keeper != nullptr) {
        m_keeper->release();
    }
}

std::shared_ptr<const AnyView> GameSession::view(Viewpoint viewpoint) const {
    Q_ASSERT(!viewpoint.seesEverything());
    return m_game.played().view(viewpoint);
}

LoadedGame GameSession::finishedGame() const {
    Q_ASSERT(!toMove());
    return load(m_game.record());
}

RecordWriter GameSession::copyWriter() const {
    return [record = m_game.record()](const QString& path) { writeRecord(record, path); };
}

void GameSession::setAgent(Seat seat, std::unique_ptr<SeatAgent> agent) {
    const bool isAsked = m_phase == Phase::Asking && toMove() == seat;
    if (isAsked) {
        interrupt();
    }
    if (SeatAgent* old = std::exchange(m_agents[seat], agent.release())) {
        old->disconnect(this);
        old->deleteLater(); // it may be the one that called
    }
    if (m_agents[seat] != nullptr) {
        m_agents[seat]->setParent(this);
        connect(m_agents[seat], &SeatAgent::faltered, this, [this, seat] { emit botFaltered(seat); });
        connect(m_agents[seat], &SeatAgent::answered, this,
                [this, seat](const MoveTicket& ticket, const std::vector<AnyMove>& moves) {
                    submit(seat, ticket, moves);
                });
    }
    if (isAsked) {
        proceed();
    }
}

std::unique_ptr<SeatAgent> GameSession::makeBot(Seat seat) const {
    // A game that began without temperaments goes on without them.
    return m_mode->makeBot(
        kind(), Mind(*m_players[seat].bot, m_game.record().seats.at(numberOf(seat)).character), botSeed());
}

void GameSession::setPlayer(Seat seat, const Player& player) {
    interrupt();
    const bool changesHands = player.bot != m_players[seat].bot;
    m_players.replace(seat, player);
    signSeat(seat);
    if (changesHands && toMove()) {
        m_game.setStandIn(seat, player.bot ? std::optional(player.bot->level()) : std::nullopt);
        save();
    }
    if (changesHands) {
        resetAgent(seat);
    }
    emit rearranged();
}

void GameSession::seatNewcomer(Seat seat, const Player& player, const RecordSeat& sitter) {
    if (toMove()) {
        m_game.seatNewcomer(seat, sitter);
    }
    setPlayer(seat, player);
    save();
}

void GameSession::proceed() {
    if (m_phase != Phase::Showing) {
        return;
    }
    const std::optional<Seat> seat = toMove();
    if (!seat) {
        m_phase = Phase::Over;
        emit finished();
    } else if (const std::vector<AnyMove> queued = queuedFor(*seat);
               !queued.empty() && !m_players[*seat].bot) {
        playQueued(*seat, queued.front());
    } else {
        ask(*seat);
    }
}

void GameSession::interrupt() {
    m_hint.cancel();
    if (std::exchange(m_phase, Phase::Showing) == Phase::Asking && m_agents[*toMove()] != nullptr) {
        m_agents[*toMove()]->cancel();
    }
}

std::optional<Rejection> GameSession::submit(Seat seat, MoveTicket ticket, std::vector<AnyMove> moves) {
    if (const auto rejection = whyNot(seat, ticket, moves)) {
        emit rejected(seat, *rejection);
        return rejection;
    }
    interrupt();
    std::ignore = m_game.play(moves);
    save();
    emit moved();
    return std::nullopt;
}

void GameSession::cancelQueued(Seat seat) {
    m_game.cancelQueued(seat);
    save();
}

Seats GameSession::whoCanUndo() const {
    std::map<std::size_t, Seat, std::greater<>> latestFirst;
    for (const Seat person : m_players.people()) {
        if (const auto decision = m_game.lastDecisionOf(person)) {
            latestFirst[*decision] = person;
        }
    }
    Seats seats;
    for (const auto& [decision, person] : latestFirst) {
        seats.push_back(person);
    }
    return seats;
}

void GameSession::undo(Seat seat) {
    interrupt();
    m_game.undo(seat);
    save();
    emit rearranged();
}

void GameSession::redo() {
    interrupt();
    m_game.redo();
    save();
    emit rearranged();
}

void GameSession::askForHint() {
    if (m_phase == Phase::Asking && !m_players[*toMove()].bot && m_mode->features().hints) {
        m_hint.start([kind = &kind(), seen = view(Viewpoint::of(*toMove())), seed = botSeed(),
                      number = moveCount(), heights = m_game.record().heights()](const JobControl& job) {
            return advise(*kind, *seen, seed, number, heights, job.isCancelled);
        });
    }
}

void GameSession::markHelped(Help help) {
    m_game.markHelped(help);
    save();
    emit helped();
}

void GameSession::start(LoadedGame game, Players players) {
    interrupt();
    m_players = std::move(players);
    takeUp(std::move(game));
    emit started();
}

bool GameSession::startNext(const RecordedSeats& recorded, Players players) {
    std::optional<LoadedGame> next = m_mode->gameAfter(finishedGame(), recorded);
    if (next) {
        start(std::move(*next), std::move(players));
    }
    return next.has_value();
}

void GameSession::takeUp(LoadedGame game) {
    makePlayable(game.record);
    if (m_keeper != nullptr) {
        m_keeper->keep(game).applyTo(game.record);
    }
    m_players.setSides(game.record.transcript.sides);
    m_players.setHeadStart(game.record.transcript.headStart);
    m_game = LiveGame(std::move(game));
    for (const Seat seat : m_players.peoplesChairs()) {
        signSeat(seat);
    }
    save();
    for (const Seat seat : allSeats(m_players.seatCount())) {
        if (m_players[seat].bot) {
            resetAgent(seat);
        }
    }
}

/// The record follows a person who has taken a name, or changed it, since the game began.
void GameSession::signSeat(Seat seat) {
    const Player& player = m_players[seat];
    RecordSeat sitter = m_game.record().seats.at(numberOf(seat));
    if (player.isPerson() && !player.isVisitor && !player.name.isEmpty() && !sitter.person.isEmpty()) {
        sitter.name = player.name;
        sitter.person = player.id;
        sitter.portrait = toQString(nameOf(portraitNames, player.portrait));
        sitter.guestNumber = 0;
        m_game.setSeat(seat, sitter);
    }
}

void GameSession::resetAgent(Seat seat) {
    setAgent(seat, m_players[seat].bot ? makeBot(seat) : nullptr);
    emit agentReset(seat);
}

std::optional<Rejection> GameSession::whyNot(Seat seat, const MoveTicket& ticket,
                                             const std::vector<AnyMove>& moves) const {
    using enum Rejection::Reason;
    if (m_phase != Phase::Asking || ticket != m_ticket) {
        return Rejection{OldTicket};
    }
    if (seat != toMove()) {
        return Rejection{WrongSeat};
    }
    const auto isNoMove = [this](AnyMove move) { return move.index() >= kind().facts().moveNames.size(); };
    if (moves.empty() || std::ranges::any_of(moves, isNoMove)) {
        return Rejection{AgainstTheRules, {Refusal::Kind::NoSuchMove}};
    }
    if (const auto refusal = m_game.played().whyNot(moves.front())) {
        return Rejection{AgainstTheRules, *refusal};
    }
    if (!m_players[seat].bot && !m_mode->allows(moveCount(), moves)) {
        return Rejection{NotInThisMode};
    }
    return std::nullopt;
}

void GameSession::ask(Seat seat) {
    m_phase = Phase::Asking;
    m_ticket = {moveCount(), m_ticket.request + 1};
    if (SeatAgent* agent = m_agents[seat]) {
        agent->ask(
            {seat, m_ticket, view(Viewpoint::of(seat)), m_game.undoneMove(), peersOf(seat, m_players)});
    }
}

/// A file from elsewhere can queue a move that the rules refuse. The seat is then asked after all.
void GameSession::playQueued(Seat seat, AnyMove move) {
    if (const auto refusal = m_game.play(std::array{move})) {
        cancelQueued(seat);
        ask(seat);
        emit rejected(seat, {Rejection::Reason::AgainstTheRules, *refusal});
    } else {
        save();
        emit moved();
    }
}

void GameSession::save() {
    if (m_keeper != nullptr && isWorthSaving()) {
        m_keeper->save(m_game.record());
    }
}

} // namespace gavestan
