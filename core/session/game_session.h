#pragma once

#include "core/coach/advice.h"
#include "core/records/live_game.h"
#include "core/session/background_job.h"
#include "core/session/game_keeper.h"
#include "core/session/game_mode.h"
#include "core/session/player.h"

#include <QObject>

namespace gavestan {

/// Why a session did not take an answer.
struct Rejection {
    enum class Reason : std::uint8_t { WrongSeat, OldTicket, NotInThisMode, AgainstTheRules };

    Reason reason = Reason::WrongSeat;
    /// What the rules say, for `AgainstTheRules`.
    Refusal refusal{};
};

/// Writes a record, whose cards it keeps to itself, to a path. Throws `FileError`.
using RecordWriter = std::function<void(const QString& path)>;

/// The turn loop of one table, for a game or for many in a row. It alone holds the full state: everything
/// else gets a view. It knows nothing of time, so after each change it waits for whoever shows the game to
/// `proceed`.
class GameSession : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        /// The game has begun or changed, and waits for `proceed`.
        Showing,
        /// The agent of the seat to move has been asked, and nobody else can move.
        Asking,
        /// The game has ended, and has been shown.
        Over,
    };

    /// With no keeper, nothing is saved.
    GameSession(LoadedGame game, Players players, std::shared_ptr<const GameMode> mode,
                GameKeeper* keeper = nullptr);
    ~GameSession() override;
    Q_DISABLE_COPY_MOVE(GameSession)

    Phase phase() const { return m_phase; }
    const GameMode& mode() const { return *m_mode; }
    const Players& players() const { return m_players; }
    const GameKind& kind() const { return m_game.played().kind(); }
    const Options& options() const { return m_game.record().transcript.options; }
    const Week& week() const { return m_game.record().transcript.week; }
    MatchOptions matchOptions() const { return matchOptionsOf(m_game.record()); }
    std::size_t moveCount() const { return m_game.played().moveCount(); }
    /// A move must have been made.
    Seat lastMover() const { return m_game.played().turns().back().seat; }
    /// Empty once the game is over, or the mode has ended it.
    std::optional<Seat> toMove() const {
        return m_mode->endsEarly(m_game.played()) ? std::nullopt : m_game.played().toMove();
    }
    /// The match as it stood when this game began.
    const std::optional<Match>& match() const { return m_game.record().match; }
    const std::optional<PuzzleTry>& puzzleTry() const { return m_game.record().puzzle; }
    std::optional<StopNumber> stop() const { return m_game.record().stop; }
    /// It tells nothing of the cards.
    BotSeed botSeed() const { return *m_game.record().botSeed; }
    bool wasHelped() const { return !m_game.record().helped.isEmpty(); }
    bool wasHelpedBy(Help help) const { return m_game.record().wasHelpedBy(help); }

    /// The viewpoint must not be the one with all cards up.
    std::shared_ptr<const AnyView> view(Viewpoint viewpoint) const;
    /// It may be called only once the game is over, when nothing is secret any more.
    LoadedGame finishedGame() const;
    /// Whether the mode would have the game saved as it stands.
    bool isWorthSaving() const { return m_mode->features().saving && m_mode->isWorthSaving(m_game.played()); }
    /// It writes the game as it stands now, whatever is on the table when it is called.
    RecordWriter copyWriter() const;

    /// A bot's chair has the mode's bot, and a person's has nobody, until it is given an agent. That one
    /// stays from game to game in a person's chair, and until the bot or its seed changes in a bot's.
    void setAgent(Seat seat, std::unique_ptr<SeatAgent> agent);
    /// A new agent for the bot that plays this seat, for wrapping in another.
    std::unique_ptr<SeatAgent> makeBot(Seat seat) const;
    /// Changes a person's name or how they read, or has a bot take over their chair or give it back.
    void setPlayer(Seat seat, const Player& player);

    /// A person takes a bot's or another person's chair, and plays it from here on. `sitter` is how the
    /// record then has them.
    void seatNewcomer(Seat seat, const Player& player, const RecordSeat& sitter);

    /// Ends the phase `Showing`: makes a queued move, asks the seat to move, or finds the game over.
    void proceed();
    /// Withdraws the request, if one is out, and goes back to `Showing`.
    void interrupt();
    /// Takes an answer, or changes nothing and says why not. The agents' answers come through here too.
    std::optional<Rejection> submit(Seat seat, MoveTicket ticket, std::vector<AnyMove> moves);

    std::vector<AnyMove> queuedFor(Seat seat) const { return m_game.queuedFor(seat); }
    void cancelQueued(Seat seat);

    const QString& gameId() const { return m_game.record().id; }
    bool allowsUndo() const { return m_game.record().allowsUndo; }
    /// The people who have a decision to take back, the latest first.
    Seats whoCanUndo() const;
    void undo(Seat seat);
    bool canRedo() const { return m_game.canRedo(); }
    void redo();

    /// Has the coach advise the person who is being asked. If the hint comes in time, the game counts as
    /// helped.
    void askForHint();
    void markHelped(Help help);

    /// Plays another game at this table. The bots in `players` may be others, but the people must be the
    /// same.
    void start(LoadedGame game, Players players);
    /// Starts what the mode has follow a finished game, such as the next of a match. False if there is
    /// nothing.
    bool startNext(const RecordedSeats& recorded, Players players);

signals:
    void started();
    void moved();
    /// The game or its players have changed other than by a move.
    void rearranged();
    /// This seat has lost its agent to a bot that is new, or has been given back to its person.
    void agentReset(gavestan::Seat seat);
    void rejected(gavestan::Seat seat, const gavestan::Rejection& rejection);
    void helped();
    void hinted(const gavestan::Advice& advice);
    void hintFailed();
    /// A simpler bot is making this move in its place.
    void botFaltered(gavestan::Seat seat);
    /// The phase has become `Over`. That happens again after an interruption.
    void finished();

private:
    void takeUp(LoadedGame game);
    void signSeat(Seat seat);
    void resetAgent(Seat seat);
    std::optional<Rejection> whyNot(Seat seat, const MoveTicket& ticket,
                                    const std::vector<AnyMove>& moves) const;
    void ask(Seat seat);
    void playQueued(Seat seat, AnyMove move);
    void save();

    LiveGame m_game;
    Players m_players;
    std::shared_ptr<const GameMode> m_mode;
    GameKeeper* m_keeper;
    Phase m_phase = Phase::Showing;
    MoveTicket m_ticket;
    /// The session is their parent.
    PerSeat<SeatAgent*> m_agents;
    BackgroundJob<Advice> m_hint;
};

} // namespace gavestan
