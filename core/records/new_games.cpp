#include "core/records/new_games.h"

#include "core/records/game_id.h"

#include <QRandomGenerator>

namespace gavestan {
namespace {

/// Only the program's main thread begins games.
QRandomGenerator& chance() {
    static QRandomGenerator generator = QRandomGenerator::securelySeeded();
    return generator;
}

/// It is chosen to suit the first seat, so that the deal number of a game in a match gives all of it, as any
/// other does. A record does not say whether its week was shuffled, so a week of one's own must not look it.
DealNumber randomDeal(const WeatherChoice& weather, int seatCount, std::optional<Seat> first = std::nullopt) {
    while (true) {
        const auto deal = static_cast<DealNumber>(chance().bounded(highestDeal + 1));
        if ((!first || firstSeat(deal, seatCount) == first) && shuffledWeek(deal) != weather.own) {
            return deal;
        }
    }
}

LoadedGame begun(Record record) {
    makePlayable(record);
    return load(std::move(record));
}

} // namespace

void seedNewGames(std::uint32_t seed) {
    chance().seed(seed);
}

std::uint32_t freshSeed() {
    return chance().generate();
}

LoadedGame newGame(const GameKind& kind, const Options& options, const RecordedSeats& recorded,
                   MatchOptions matchOptions, std::optional<DealNumber> deal) {
    const int seatCount = static_cast<int>(recorded.seats.size());
    const DealNumber number = deal.value_or(randomDeal(matchOptions.weather, seatCount));
    LoadedGame game =
        begun({.transcript = {.kind = &kind,
                              .options = options,
                              .seatCount = seatCount,
                              .deal = number,
                              .headStart = recorded.headStart,
                              .week = kind.facts().hasWeather ? matchOptions.weather.weekFor(number) : Week(),
                              .sides = recorded.sides},
               .seats = recorded.seats,
               .allowsUndo = matchOptions.allowsUndo,
               .match = matchOptions.winsNeeded > 1 ? std::optional(Match{matchOptions.winsNeeded})
                                                    : std::nullopt});
    game.isFreshDeal = !deal;
    return game;
}

MatchOptions matchOptionsOf(const Record& record) {
    return {record.match ? record.match->winsNeeded : 1, record.allowsUndo,
            WeatherChoice::behind(record.transcript.week, record.transcript.deal)};
}

std::optional<Match> matchAfter(const LoadedGame& finished) {
    const std::optional<Match>& match = finished.record.match;
    return match ? std::optional(match->after(finished.played.standings())) : std::nullopt;
}

LoadedGame nextGame(const LoadedGame& finished, const RecordedSeats& recorded) {
    const Transcript& before = finished.record.transcript;
    const std::optional<Match> match = matchAfter(finished);
    const MatchOptions matchOptions = matchOptionsOf(finished.record);
    if (!match || match->isOver()) {
        return newGame(*before.kind, before.options, recorded, matchOptions);
    }
    const Seat first = nextSeat(before.first.value_or(Seat{}), before.seatCount);
    LoadedGame next = newGame(*before.kind, before.options, recorded, matchOptions,
                              randomDeal(matchOptions.weather, before.seatCount, first));
    next.record.match = match;
    next.record.id = idOfNextInMatch(finished.record);
    next.isFreshDeal = true;
    return next;
}

LoadedGame sameDealAgain(const Record& record, const QList<RecordSeat>& seats) {
    Record again{.transcript = record.transcript, .seats = seats, .allowsUndo = record.allowsUndo};
    again.transcript.moves.clear();
    again.markHelped(Help::Seen);
    return begun(std::move(again));
}

LoadedGame playOnFrom(Record record, std::size_t moveCount) {
    record.rewind(moveCount);
    record.id.clear();
    record.started = {};
    record.match.reset();
    record.stop.reset();
    record.puzzle.reset();
    record.markHelped(Help::Replay);
    return begun(std::move(record));
}

void makePlayable(Record& record) {
    record.order = 0;
    record.botSeed = record.botSeed.value_or(static_cast<BotSeed>(chance().generate()));
    if (!record.started.isValid()) {
        record.started = localTimeNow();
    }
    for (const Seat seat : allSeats(record.transcript.seatCount)) {
        const std::optional<QString>& bot = record.seats.at(numberOf(seat)).bot;
        if (bot && record.personPlayed(seat, record.transcript.moves.size())) {
            record.takeovers.append({record.transcript.moves.size(), seat, bot});
        }
    }
}

} // namespace gavestan
