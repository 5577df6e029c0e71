#include "ui/progress/stop_games.h"

#include "ui/words/record_seats.h"

namespace gavestan {
namespace {

Stars goalsMet(const Stop& stop, const Record& record, const AnyView& allCardsUp) {
    Stars met;
    for (std::size_t goal = 0; goal < goalsAtAStop; ++goal) {
        met[goal] = stop.goals.at(goal).isMet(record, allCardsUp);
    }
    return met;
}

} // namespace

Players playersAtStop(const Stop& stop, Player traveller, Clovers clovers) {
    traveller.clovers = clovers;
    return Players(QList{std::move(traveller)} + stop.rivals);
}

LoadedGame gameAt(const Stop& stop, const Players& players, DealNumber deal, BotSeed seed) {
    LoadedGame game = load({.transcript = {.kind = stop.kind,
                                           .options = stop.rules,
                                           .seatCount = players.seatCount(),
                                           .deal = deal,
                                           .headStart = players.headStart()},
                            .seats = seatsOf(players),
                            .botSeed = seed,
                            .stop = stop.number});
    game.isFreshDeal = true;
    return game;
}

LoadedGame dealAt(const Stop& stop, const Players& players, Random& random) {
    const int place = random.below(static_cast<int>(stop.deals.size()));
    return gameAt(stop, players, static_cast<DealNumber>(stop.deals.at(place)), static_cast<BotSeed>(place));
}

PuzzleKey nextPuzzleAt(const Stop& stop, Stars earned, std::uint32_t freshSeed) {
    const PuzzleKey& own = *stop.puzzle;
    if (!earned[0]) {
        return own;
    }
    return {own.kind, earned[1] ? static_cast<Grade>(static_cast<int>(own.grade) + 1) : own.grade, freshSeed};
}

const Stop* stopOf(const Record& record) {
    const Stop* stop = stopNumbered(record.stop);
    if (stop == nullptr || stop->kind != record.transcript.kind ||
        stop->puzzle.has_value() != record.puzzle.has_value()) {
        return nullptr;
    }
    const bool hasItsTable = stop->rules == record.transcript.options && record.transcript.week.empty() &&
                             record.transcript.sides.empty() &&
                             stop->rivals.size() + 1 == record.seats.size();
    return record.isPersonsChair(travellersSeat) && (stop->puzzle || hasItsTable) ? stop : nullptr;
}

Stars starsEarned(const Record& record, const AnyView& allCardsUp) {
    const Stop* stop = stopOf(record);
    return stop == nullptr ? Stars()
                           : goalsMet(*stop, record, allCardsUp) & (hadHelp(record) ? Stars(1) : ~Stars());
}

bool hadHelp(const Record& record) {
    return !record.helped.isEmpty() || record.transcript.headStart[travellersSeat] != Clovers::None;
}

} // namespace gavestan
