#pragma once

#include "core/coach/review.h"
#include "core/session/player.h"
#include "core/store/live_game.h"
#include "core/store/new_games.h"

#include <QFutureWatcher>
#include <QObject>

#include <memory>
#include <optional>

namespace gavestan {

/// Holds the game in progress. It alone in the window touches the full state: everything else gets a view.
class GameHost : public QObject {
    Q_OBJECT

public:
    GameHost(LoadedGame game, Players players);
    ~GameHost() override;
    Q_DISABLE_COPY_MOVE(GameHost)

    /// A new game, with a random deal unless one is given.
    static std::unique_ptr<GameHost> deal(const GameKind& kind, const Options& options,
                                          const Players& players, MatchOptions matchOptions = {},
                                          std::optional<DealNumber> number = std::nullopt);

    /// A new game whose bots make the moves of `whole`, for as long as the people do.
    static std::unique_ptr<GameHost> rehearse(const Transcript& whole, const Players& players);

    const GameKind& kind() const { return m_game.played().kind(); }
    const Players& players() const { return m_players; }
    const Options& options() const { return m_game.record().transcript.options; }
    std::size_t moveCount() const { return m_game.played().moveCount(); }
    std::optional<Seat> toMove() const { return m_game.played().toMove(); }
    /// As it stood when this game began.
    const std::optional<Match>& match() const { return m_game.record().match; }

    void setPlayer(Seat seat, const Player& player);

    /// Never with all cards up.
    std::shared_ptr<const AnyView> view(Viewpoint viewpoint) const;
    /// Only once the game is over, when nothing is secret any more.
    LoadedGame finishedGame() const;

    /// Makes the first move, and queues any others for that seat's next turns; or changes nothing and says
    /// why not.
    [[nodiscard]] std::optional<Refusal> play(std::span<const AnyMove> moves);
    std::vector<AnyMove> queuedFor(Seat seat) const { return m_game.queuedFor(seat); }
    void cancelQueued(Seat seat);

    bool wasHelpedBy(Help help) const { return m_game.record().wasHelpedBy(help); }
    bool allowsUndo() const { return m_game.record().allowsUndo; }
    /// The people who have a decision to take back, the latest first.
    Seats whoCanUndo() const;
    void undo(Seat seat);
    bool canRedo() const { return m_game.canRedo(); }
    void redo();

    /// Has the bot in `seat` choose, off this thread.
    void askBot(Seat seat, Level level);
    /// Has the coach advise the seat to move, off this thread. Its answer marks the game as helped.
    void askCoach();
    /// No answer will come from either. Destroying the host does the same.
    void stopThinking();

signals:
    void botChose(gavestan::AnyMove move);
    void coachAdvised(const gavestan::Advice& advice);
    void recordChanged();

private:
    friend class GameKeeper; // which saves the record, hidden cards and all

    bool m_isFreshDeal;
    LiveGame m_game;
    Players m_players;
    QFutureWatcher<AnyMove> m_thinking;
    QFutureWatcher<Advice> m_advising;
};

} // namespace gavestan
