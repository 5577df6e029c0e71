#pragma once

#include "core/bots/bot.h"
#include "core/store/record_reader.h"
#include "ui/model/player.h"

#include <QFutureWatcher>
#include <QObject>

#include <memory>
#include <optional>

namespace gavestan {

/// Holds the game in progress. It alone in the window touches the full state: everything else gets a view.
class GameHost : public QObject {
    Q_OBJECT

public:
    GameHost(PlayedGame game, Cast cast, BotSeed botSeed);
    ~GameHost() override;
    Q_DISABLE_COPY_MOVE(GameHost)

    /// A new game, with a random deal unless one is given.
    static std::unique_ptr<GameHost> deal(const GameKind& kind, const Options& options, const Cast& cast,
                                          std::optional<DealNumber> number = std::nullopt);
    static std::unique_ptr<GameHost> resume(LoadedGame game, const Cast& cast);

    const GameKind& kind() const { return m_game.kind(); }
    const Cast& cast() const { return m_cast; }
    const Options& options() const { return m_options; }
    std::size_t moveCount() const { return m_game.moveCount(); }
    std::optional<Seat> toMove() const { return m_game.toMove(); }

    void setPlayer(Seat seat, const Player& player) { m_cast.replace(seat, player); }

    /// Never with all cards up.
    std::shared_ptr<const AnyView> view(Viewpoint viewpoint) const;

    /// Makes a person's or a bot's move, or changes nothing and says why not.
    [[nodiscard]] std::optional<Refusal> play(AnyMove move) { return m_game.play(move); }

    /// Has the bot in `seat` choose, off this thread.
    void askBot(Seat seat, Level level);
    /// No answer will come. Destroying the host does the same.
    void stopThinking();

signals:
    void botChose(gavestan::AnyMove move);

private:
    PlayedGame m_game;
    Options m_options;
    Cast m_cast;
    BotSeed m_botSeed;
    QFutureWatcher<AnyMove> m_thinking;
};

} // namespace gavestan
