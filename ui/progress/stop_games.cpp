#include "ui/progress/stop_games.h"

#include "ui/present/record_seats.h"

namespace gavestan {
namespace {

Stars goalsMet(const Stop& stop, const Record& record, const AnyView& allCardsUp) {
    Stars met;
    for (std::size_t goal = 0; goal < goalsAtAStop; ++goal) {
        met[goal] = stop.goals.at(goal).isMet(record, allCardsUp);
    }
    return met;
}

/// It looks for a game that meets each among random ones.
bool allowsEveryGoal(const Stop& stop, const Record& opening, Random& random) {
    constexpr int games = 200;
    Stars met;
    for (int tries = 0; tries < games && !met.all(); ++tries) {
        PlayedGame game(opening.transcript);
        while (game.toMove()) { // a move that is refused changes nothing
            std::ignore = game.play(
                AnyMove::fromIndex(random.below(static_cast<int>(stop.kind->facts().moveNames.size()))));
        }
        met |= goalsMet(stop, opening, *game.view(Viewpoint::allCardsUp()));
    }
    return met.all();
}

} // namespace

Players playersAtStop(const Stop& stop, Player traveller, Clovers clovers) {
    traveller.clovers = clovers;
    return Players(QList{std::move(traveller)} + stop.rivals);
}

LoadedGame dealAt(const Stop& stop, const Players& players, Random& random) {
    Record record{.transcript = {.kind = stop.kind,
                                 .options = stop.rules,
                                 .seatCount = players.seatCount(),
                                 .headStart = players.headStart()},
                  .seats = seatsOf(players),
                  .stop = stop.number};
    // Clovers rule out the other goals, and may make them impossible.
    do {
        record.transcript.deal = static_cast<DealNumber>(random.below(highestDeal));
    } while (!hadHelp(record) && !allowsEveryGoal(stop, record, random));
    LoadedGame game = load(record);
    game.isFreshDeal = true;
    return game;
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
    const bool hasItsTable =
        stop->rules == record.transcript.options && stop->rivals.size() + 1 == record.seats.size();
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
