#include "ui/model/game_host.h"

#include <QPromise>
#include <QRandomGenerator>
#include <QtConcurrentRun>

namespace gavestan {
namespace {

BotSeed randomBotSeed() {
    return static_cast<BotSeed>(QRandomGenerator::global()->generate());
}

} // namespace

GameHost::GameHost(PlayedGame game, Cast cast, BotSeed botSeed)
    : m_game(std::move(game)),
      m_options(m_game.transcript().options),
      m_cast(std::move(cast)),
      m_botSeed(botSeed) {
    connect(&m_thinking, &QFutureWatcherBase::resultReadyAt, this,
            [this] { emit botChose(m_thinking.result()); });
}

GameHost::~GameHost() {
    m_thinking.cancel();
}

std::unique_ptr<GameHost> GameHost::deal(const GameKind& kind, const Options& options, const Cast& cast,
                                         std::optional<DealNumber> number) {
    const auto randomDeal = static_cast<DealNumber>(QRandomGenerator::global()->bounded(highestDeal + 1));
    PlayedGame game({&kind, options, cast.seatCount(), number.value_or(randomDeal)});
    return std::make_unique<GameHost>(std::move(game), cast, randomBotSeed());
}

std::unique_ptr<GameHost> GameHost::resume(LoadedGame game, const Cast& cast) {
    return std::make_unique<GameHost>(std::move(game.played), cast,
                                      game.record.botSeed.value_or(randomBotSeed()));
}

std::shared_ptr<const AnyView> GameHost::view(Viewpoint viewpoint) const {
    Q_ASSERT(!viewpoint.seesEverything());
    return m_game.view(viewpoint);
}

void GameHost::stopThinking() {
    m_thinking.cancel();
    m_thinking.setFuture({}); // which also drops an answer that is already on its way
}

void GameHost::askBot(Seat seat, Level level) {
    m_thinking.setFuture(
        QtConcurrent::run([kind = &kind(), seen = view(Viewpoint::of(seat)), level, seed = m_botSeed,
                           number = moveCount()](QPromise<AnyMove>& answer) {
            try {
                answer.addResult(
                    decide(*kind, *seen, level, seed, number, [&] { return answer.isCanceled(); }).move);
            } catch (const Cancelled&) {
                return; // nobody is waiting
            }
        }));
}

} // namespace gavestan
