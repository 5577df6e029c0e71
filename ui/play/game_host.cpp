#include "ui/play/game_host.h"

#include "ui/present/record_seats.h"

#include <QPromise>
#include <QtConcurrentRun>

namespace gavestan {
namespace {

LoadedGame playable(LoadedGame game) {
    makePlayable(game.record);
    return game;
}

/// `think` is given a way to tell that it has been cancelled.
template <class Result>
QFuture<Result> inBackground(std::function<Result(const IsCancelled&)> think) {
    return QtConcurrent::run([think = std::move(think)](QPromise<Result>& answer) {
        try {
            answer.addResult(think([&] { return answer.isCanceled(); }));
        } catch (const Cancelled&) {
            return; // nobody is waiting
        }
    });
}

} // namespace

GameHost::GameHost(LoadedGame game, Players players)
    : m_isFreshDeal(game.isFreshDeal), m_game(playable(std::move(game))), m_players(std::move(players)) {
    connect(&m_thinking, &QFutureWatcherBase::resultReadyAt, this,
            [this] { emit botChose(m_thinking.result()); });
    connect(&m_advising, &QFutureWatcherBase::resultReadyAt, this, [this] {
        m_game.markHelped(Help::Hint);
        emit recordChanged();
        emit coachAdvised(m_advising.result());
    });
}

GameHost::~GameHost() {
    m_thinking.cancel();
    m_advising.cancel();
}

std::unique_ptr<GameHost> GameHost::deal(const GameKind& kind, const Options& options, const Players& players,
                                         MatchOptions matchOptions, std::optional<DealNumber> number) {
    return std::make_unique<GameHost>(newGame(kind, options, seatsOf(players), matchOptions, number),
                                      players);
}

std::unique_ptr<GameHost> GameHost::rehearse(const Transcript& whole, const Players& players) {
    Record opening{.transcript = whole, .seats = seatsOf(players), .allowsUndo = false};
    opening.rewind(0);
    auto host = std::make_unique<GameHost>(load(opening), players);
    host->m_game.rehearse(whole);
    return host;
}

void GameHost::setPlayer(Seat seat, const Player& player) {
    const bool changesHands = player.bot != m_players[seat].bot;
    m_players.replace(seat, player);
    if (changesHands && toMove()) {
        m_game.setStandIn(seat, player.bot);
        emit recordChanged();
    }
}

std::shared_ptr<const AnyView> GameHost::view(Viewpoint viewpoint) const {
    Q_ASSERT(!viewpoint.seesEverything());
    return m_game.played().view(viewpoint);
}

LoadedGame GameHost::finishedGame() const {
    Q_ASSERT(!toMove());
    return load(m_game.record());
}

std::optional<Refusal> GameHost::play(std::span<const AnyMove> moves) {
    const std::optional<Refusal> refusal = m_game.play(moves);
    if (!refusal) {
        emit recordChanged();
    }
    return refusal;
}

void GameHost::cancelQueued(Seat seat) {
    m_game.cancelQueued(seat);
    emit recordChanged();
}

Seats GameHost::whoCanUndo() const {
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

void GameHost::undo(Seat seat) {
    m_game.undo(seat);
    emit recordChanged();
}

void GameHost::redo() {
    m_game.redo();
    emit recordChanged();
}

void GameHost::stopThinking() {
    m_thinking.cancel();
    m_thinking.setFuture({}); // which also drops an answer that is already on its way
    m_advising.cancel();
    m_advising.setFuture({});
}

void GameHost::askBot(Seat seat, Level level) {
    // The seed would give the undone move again, unless the record came with moves that other bots made.
    m_thinking.setFuture(inBackground<AnyMove>(
        [kind = &kind(), seen = view(Viewpoint::of(seat)), level, seed = *m_game.record().botSeed,
         number = moveCount(), undone = m_game.undoneMove()](const IsCancelled& isCancelled) {
            return undone ? *undone : decide(*kind, *seen, level, seed, number, isCancelled).move;
        }));
}

void GameHost::askCoach() {
    m_advising.cancel();
    m_advising.setFuture(inBackground<Advice>([kind = &kind(), seen = view(Viewpoint::of(*toMove())),
                                               seed = *m_game.record().botSeed,
                                               number = moveCount()](const IsCancelled& isCancelled) {
        return advise(*kind, *seen, seed, number, isCancelled);
    }));
}

} // namespace gavestan
