#pragma once

#include "core/bots/bot.h"
#include "ui/progress/stop_games.h"

namespace gavestan::test {

/// Gives the bot that makes the next move of a traveller, who is counted from 0.
using StandIns = std::function<Bot(int traveller)>;

/// To its end, with the bots that the table would have.
inline LoadedGame playedOn(const LoadedGame& dealt, const Players& players, const StandIns& standIns,
                           BotSeed standInsSeed) {
    LoadedGame game = load(dealt.record);
    const Seats people = players.people();
    while (const auto seat = game.played.toMove()) {
        const bool isOwn = people.contains(*seat);
        const Bot bot = isOwn ? standIns(static_cast<int>(std::ranges::find(people, *seat) - people.begin()))
                              : Mind(*players[*seat].bot, players[*seat].character);
        const BotSeed seed = isOwn ? standInsSeed : *game.record.botSeed;
        std::ignore =
            game.played.play(decide(game.played.kind(), *game.played.view(Viewpoint::of(*seat)), bot, seed,
                                    game.played.moveCount(), {}, isOwn ? Peers() : peersOf(*seat, players))
                                 .move);
    }
    game.record.transcript = game.played.transcript();
    return game;
}

/// A whole game at a stop that is no puzzle, and is fitted to the company.
inline LoadedGame playedAt(const Stop& stop, const QList<Player>& company, const StandIns& standIns,
                           Clovers clovers, Random& random) {
    const Players players = playersAtStop(stop, company, clovers);
    const LoadedGame game = dealAt(stop, players, random);
    return playedOn(game, players, standIns, static_cast<BotSeed>(random.next()));
}

inline StandIns allLike(Bot standIn) {
    return [standIn](int /*traveller*/) { return standIn; };
}

inline LoadedGame playedAt(const Stop& stop, const Player& traveller, Bot standIn, Clovers clovers,
                           Random& random) {
    return playedAt(stop, QList{traveller}, allLike(standIn), clovers, random);
}

/// `random`, `easy` and `medium` in turn, from one that depends on `family`.
inline StandIns mixedFamily(int family) {
    return [family](int traveller) {
        const std::array<Bot, 3> standIns{Yardstick::Random, Level::Easy, Level::Medium};
        return standIns.at(static_cast<std::size_t>(family + traveller) % standIns.size());
    };
}

inline QList<Player> guestsFor(const Stop& stop) {
    QList<Player> guests;
    while (guests.size() < stop.companySize) {
        guests.append(Player::of(Person::newGuest(static_cast<int>(guests.size()) + 1)));
    }
    return guests;
}

/// Each stop of the way home, for each size of company.
inline std::vector<const Stop*> tablesOnTheWayHome() {
    std::vector<const Stop*> tables;
    for (const Stop* stop : stopsOn(Road::Home)) {
        for (int size = 1; size <= mostWayfarers; ++size) {
            tables.push_back(stop->fittedTo(size));
        }
    }
    return tables;
}

inline Stars starsOf(const LoadedGame& finished) {
    return starsEarned(finished.record, *finished.played.view(Viewpoint::allCardsUp()));
}

/// Whether the travellers are dealt the cards that the goals take, and meet each goal in one of a few tries
/// against the stop's own rivals. The tries mix good moves with random ones, and are the same every time.
inline bool allowsEveryGoal(const Stop& stop, int deal, int place) {
    constexpr int tries = 40;
    const Players players = playersAtStop(stop, guestsFor(stop), Clovers::None);
    const LoadedGame dealt =
        gameAt(stop, players, static_cast<DealNumber>(deal), static_cast<BotSeed>(place));
    const auto opening = dealt.played.view(Viewpoint::of(travellersSeat));
    if (std::ranges::any_of(stop.goals, [&](const Goal& goal) {
            return goal.hasItsCard != nullptr && !goal.hasItsCard(*opening);
        })) {
        return false;
    }
    Random random{static_cast<std::uint64_t>(deal)};
    const auto anyWay = [&](int /*traveller*/) {
        return random.oneIn(3) ? Bot(Yardstick::Random) : Level::Medium;
    };
    Stars earned;
    for (int tried = 0; tried < tries && !earned.all(); ++tried) {
        earned |= starsOf(playedOn(dealt, players, anyWay, static_cast<BotSeed>(random.next())));
    }
    return earned.all();
}

} // namespace gavestan::test
