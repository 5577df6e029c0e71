#pragma once

#include "core/game/weather_choice.h"
#include "core/records/record.h"

// The ways in which a game begins. Each gives a record that starts now. Only the next game of a match has its
// id already.
namespace gavestan {

/// What a table agrees on besides the rules.
struct MatchOptions {
    /// 1 for a single game.
    int winsNeeded = 1;
    bool allowsUndo = true;
    WeatherChoice weather{};

    bool operator==(const MatchOptions&) const = default;
};

/// The players as a new record is to name them, and their clovers or sides.
struct RecordedSeats {
    // NOLINTNEXTLINE(*-explicit-*): seats alone stand for a table with no head start
    RecordedSeats(QList<RecordSeat> sitters, const HeadStart& clovers = {}, const Sides& bySeat = {})
        : seats(std::move(sitters)), headStart(clovers), sides(bySeat) {}

    QList<RecordSeat> seats;
    HeadStart headStart;
    Sides sides;
};

/// Makes the deals and the bots' seeds that follow repeatable, for tests.
void seedNewGames(std::uint32_t seed);

/// For a deal or a puzzle that nobody has had.
std::uint32_t freshSeed();

/// A game with a random deal, unless one is given.
LoadedGame newGame(const GameKind& kind, const Options& options, const RecordedSeats& recorded,
                   MatchOptions matchOptions = {}, std::optional<DealNumber> deal = std::nullopt);

/// Those that a game was begun with.
MatchOptions matchOptionsOf(const Record& record);

/// The match as it stands after a finished game, if that game was in one.
std::optional<Match> matchAfter(const LoadedGame& finished);

/// The next game of the match; or, if there is none, a new game or match on the same terms.
LoadedGame nextGame(const LoadedGame& finished, const RecordedSeats& recorded);

/// A single game with the same cards.
LoadedGame sameDealAgain(const Record& record, const QList<RecordSeat>& seats);

/// A single game that has the record's first `moveCount` moves behind it.
LoadedGame playOnFrom(Record record, std::size_t moveCount);

/// Supplies what a record from elsewhere lacks for being played here.
void makePlayable(Record& record);

} // namespace gavestan
