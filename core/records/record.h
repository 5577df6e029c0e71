#pragma once

#include "core/bots/bot.h"
#include "core/coach/correction.h"
#include "core/game/played_game.h"
#include "core/records/match.h"
#include "core/records/posed_puzzle.h"

#include <QDateTime>
#include <QJsonObject>
#include <QList>
#include <QString>

#include <optional>

namespace gavestan {

inline constexpr int recordVersion = 1;
inline constexpr QLatin1String recordEnding(".gavestan");

struct RecordSeat {
    QString name;
    /// As written, so that a level from a later release survives a rewrite. Empty for a person.
    std::optional<QString> bot{};
    /// The id of the person whose chair it is, which outlasts a change of name.
    QString person{};
    QString portrait{};
    QJsonObject unknownKeys{};
    /// Empty for a bot that has no temperament.
    std::optional<Character> character{};
    /// Of a bot that keeps it close. `bot` is then the nearest level.
    std::optional<Rung> rung{};
    /// Of a person who has no name. `name` is then only what the table called them.
    int guestNumber = 0;

    static RecordSeat ofBot(const QString& name, const Mind& mind);

    /// Empty for a person. An unknown level plays as the strongest.
    std::optional<Strength> strength() const;

    bool operator==(const RecordSeat&) const = default;
};

/// A bot began to play for a person, or gave the chair back.
struct Takeover {
    /// How many moves had been made.
    std::size_t after = 0;
    Seat seat{};
    std::optional<QString> bot{};

    bool operator==(const Takeover&) const = default;
};

/// A person gave their chair to another.
struct Leaver {
    /// How many moves had been made.
    std::size_t after = 0;
    Seat seat{};
    QString name;
    QString person;

    bool operator==(const Leaver&) const = default;
};

/// Moves that a person chose in one go, for their next turns.
struct QueuedMoves {
    /// The number, from 1, of the move that they were chosen with.
    std::size_t after = 0;
    std::vector<AnyMove> moves;

    bool operator==(const QueuedMoves&) const = default;
};

enum class Help : std::uint8_t {
    Undo,
    Hint,
    Takeover,
    /// Played on from the middle of a replay.
    Replay,
    /// Somebody at the table had seen this deal's cards before.
    Seen,
    /// The animals of a stop played more gently than they would.
    Eased,
};

/// A stop of the Journey, counted from 1 along both of its roads.
enum class StopNumber : std::uint8_t {};

/// Says that a game is a try at a puzzle. Its first moves only set the scene, and were nobody's choice.
struct PuzzleTry {
    PuzzleKey key;
    /// Invalid unless it is a day's puzzle.
    QDate day{};
    /// Counted from 1.
    int number = 1;

    bool operator==(const PuzzleTry&) const = default;
};

/// A game and who plays it: the contents of a `.gavestan` file. See docs/record.md.
struct Record {
    Transcript transcript;
    QList<RecordSeat> seats;
    std::optional<BotSeed> botSeed{};
    QString id{};
    QDateTime started{};
    /// When its last move was made.
    QDateTime finished{};
    bool allowsUndo = true;
    std::optional<Match> match{};
    std::optional<StopNumber> stop{};
    std::optional<PuzzleTry> puzzle{};
    QList<Takeover> takeovers{};
    QList<Leaver> leavers{};
    QList<QueuedMoves> queued{};
    /// The kinds of help are kept as written, so that a later release's survive a rewrite.
    QStringList helped{};
    /// Only in an autosave: the higher, the more lately it was on the table. No clock can upset that.
    qint64 order = 0;
    QJsonObject unknownKeys{};

    /// False in the Journey and in a puzzle, which count in nobody's figures.
    bool isFamilyGame() const { return !stop && !puzzle; }

    void markHelped(Help help);
    bool wasHelpedBy(Help help) const;
    Heights heights() const;
    /// Whether a seat is a person's, even while a bot stands in for them.
    bool isPersonsChair(Seat seat) const;
    /// Whether a person, and no bot, had the chair when this many moves had been made.
    bool personPlayed(Seat seat, std::size_t after) const;
    /// Whether its deal number alone gives the same cards and the same first seat.
    bool followsItsDealNumber() const;

    /// Forgets the moves after the first `count`, and what came with them. The decks stay.
    void rewind(std::size_t count);

    bool operator==(const Record&) const = default;
};

/// A record that has been replayed, and so is known to be a legal game.
struct LoadedGame {
    /// Its transcript is that of `played`.
    Record record;
    PlayedGame played;
    /// It has just been dealt at random, so nobody can have seen its cards.
    bool isFreshDeal = false;
};

/// The time that a record keeps. It has its offset from UTC, so that it keeps its date when the folder
/// travels.
QDateTime localTimeNow();

/// The people who have made a move of their own choosing.
Seats whoHasPlayed(const Record& record, const PlayedGame& played);

/// Whether `later` is the same game, with the same moves and perhaps more.
bool leadsTo(const Transcript& earlier, const Transcript& later);

/// Replays a record that is known to be legal.
LoadedGame load(Record record);

} // namespace gavestan
