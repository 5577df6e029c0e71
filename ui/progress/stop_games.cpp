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

/// Each clover takes it half way down the ladder.
Player easedOff(Player rival, Clovers clovers) {
    rival.bot = Strength(static_cast<Rung>(static_cast<int>(*rival.bot->rung()) >> countOf(clovers)));
    return rival;
}

bool isEased(const Stop& stop, const Players& players) {
    return !stop.sides.empty() && !std::ranges::equal(
                                      stop.sides.seatsOn(Side::Second), stop.rivals, {},
                                      [&](Seat seat) { return players[seat].bot; }, &Player::bot);
}

} // namespace

Players playersAtStop(const Stop& stop, QList<Player> company, Clovers clovers) {
    if (stop.sides.empty()) {
        company.first().clovers = clovers;
        return Players(company + stop.rivals);
    }
    if (stop.companion) {
        company.append(*stop.companion);
    }
    Players players;
    for (auto rival = stop.rivals.begin(); const Seat seat : allSeats(stop.sides.size())) {
        players.append(stop.sides[seat] == Side::First ? company.takeFirst() : easedOff(*rival++, clovers));
    }
    players.setSides(stop.sides);
    return players;
}

QList<Player> travellersIn(const Players& players) {
    QList<Player> travellers;
    for (const Seat seat : players.sides().partyOf(travellersSeat)) {
        if (players[seat].isPerson()) {
            travellers.append(players[seat]);
        }
    }
    return travellers;
}

LoadedGame gameAt(const Stop& stop, const Players& players, DealNumber deal, BotSeed seed) {
    LoadedGame game = load({.transcript = {.kind = stop.kind,
                                           .options = stop.rules,
                                           .seatCount = players.seatCount(),
                                           .deal = deal,
                                           .headStart = players.headStart(),
                                           .week = stop.week,
                                           .sides = stop.sides},
                            .seats = seatsOf(players),
                            .botSeed = seed,
                            .stop = stop.number});
    if (isEased(stop, players)) {
        game.record.markHelped(Help::Eased);
    }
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

std::size_t goalOfPuzzle(const Stop& stop, const PuzzleKey& puzzle) {
    if (puzzle == stop.puzzle) {
        return 0;
    }
    return puzzle.grade > stop.puzzle->grade ? 2 : 1;
}

const Stop* stopOf(const Record& record) {
    const Transcript& game = record.transcript;
    const Stop* stop = stopNumbered(record.stop);
    if (stop != nullptr && stop->road == Road::Home) {
        stop = stop->fittedTo(std::ranges::count_if(game.sides.seatsOn(Side::First),
                                                    [&](Seat seat) { return record.isPersonsChair(seat); }));
    }
    if (stop == nullptr || stop->kind != game.kind || stop->puzzle.has_value() != record.puzzle.has_value()) {
        return nullptr;
    }
    const bool hasItsTable = stop->rules == game.options && stop->week == game.week &&
                             stop->sides == game.sides &&
                             (!game.sides.empty() || stop->rivals.size() + 1 == record.seats.size());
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
