#include "ui/progress/deeds.h"

#include "ui/present/game_ui.h"

namespace gavestan {
namespace {

void countWin(Deeds& deeds, const PastGame& game, Seat own) {
    ++deeds.wins[game.kind];
    deeds.mostSeatsBeaten = std::max(deeds.mostSeatsBeaten, game.players.seatCount());
    bool beatAnExpert = false;
    for (const Seat seat : allSeats(game.players.seatCount())) {
        const Player& rival = game.players[seat];
        if (rival.character) {
            deeds.animalsBeaten.insert(*rival.character);
        }
        beatAnExpert = beatAnExpert || (!rival.isPerson() && rival.bot->level() == strongestLevel);
    }
    deeds.unaidedWinsOverExperts +=
        beatAnExpert && !game.wasHelped && game.players[own].clovers == Clovers::None ? 1 : 0;
}

void countPlay(Deeds& deeds, const PastGame& game, Seat own) {
    ++deeds.games;
    deeds.gamesWithPeople += game.players.peoplesChairs().size() > 1 ? 1 : 0;
    deeds.matchesWon += game.matchWinner == own ? 1 : 0;
    if (soleWinner(game.standings) == own) {
        countWin(deeds, game, own);
    }
    for (auto feat = game.feats.begin(); const Award& award : uiOf(*game.kind).awards) {
        deeds.feats[award.measure] = award.with(deeds.feats[award.measure], (*feat++)[own]);
    }
}

int runUpTo(QDate last, const std::set<QDate>& days) {
    int run = 0;
    while (days.contains(last.addDays(-run))) {
        ++run;
    }
    return run;
}

} // namespace

void Deeds::count(const PastGame& game, Seat own) {
    if (game.started.isValid()) {
        daysPlayed.insert(game.started.date());
    }
    if (game.stop && own == travellersSeat) {
        AtStop& stop = stops[*game.stop];
        stop.stars |= game.stars;
        ++stop.tries;
        stop.losses += game.stars[0] ? 0 : 1;
    }
    if (!game.puzzle) {
        countPlay(*this, game, own);
    } else if (soleWinner(game.standings) == own) {
        puzzlesSolved.insert(game.puzzle->key);
        if (game.puzzle->day.isValid()) {
            puzzleDays.insert(game.puzzle->day);
        }
    }
}

Deeds::AtStop Deeds::at(const Stop& stop) const {
    return stops.contains(stop.number) ? stops.at(stop.number) : AtStop();
}

int Deeds::starCount() const {
    std::size_t count = 0;
    for (const auto& [number, stop] : stops) {
        count += stop.stars.count();
    }
    return static_cast<int>(count);
}

const Stop* Deeds::nextStop() const {
    const auto next =
        std::ranges::find_if(allStops(), [this](const Stop* stop) { return at(*stop).stars.none(); });
    return next == allStops().end() ? nullptr : *next;
}

bool Deeds::hasReached(const Stop& stop) const {
    return at(stop).stars.any() || &stop == nextStop();
}

Clovers Deeds::cloversOnOffer(const Stop& stop) const {
    constexpr int lossesForAClover = 3;
    return stop.puzzle || at(stop).stars[0] ? Clovers::None : cloversOf(at(stop).losses / lossesForAClover);
}

int Deeds::streak(QDate today) const {
    QDate last =
        today.addDays(puzzleDays.contains(today) || !puzzleDays.contains(today.addDays(-1)) ? 0 : -1);
    while (puzzleDays.contains(last.addDays(1))) { // solved before the clock was set back
        last = last.addDays(1);
    }
    return runUpTo(last, puzzleDays);
}

int Deeds::longestStreak() const {
    int longest = 0;
    for (const QDate day : puzzleDays) {
        longest = std::max(longest, puzzleDays.contains(day.addDays(1)) ? 0 : runUpTo(day, puzzleDays));
    }
    return longest;
}

const Badge* Deeds::nearestBadge() const {
    const auto nearness = [this](const Badge& badge) {
        return has(badge) ? -1 : countToward(badge) / static_cast<double>(badge.needed);
    };
    const auto nearest = std::ranges::max_element(story().badges, {}, nearness);
    return nearest == story().badges.end() || has(*nearest) ? nullptr : &*nearest;
}

} // namespace gavestan
