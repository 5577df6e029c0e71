#include "ui/progress/person_progress.h"

#include "ui/present/game_ui.h"

namespace gavestan {
namespace {

void countWin(PersonProgress& progress, const PastGame& game, Seat own) {
    ++progress.wins[game.kind];
    const Seats rivals = without(allSeats(game.players.seatCount()), game.players.sides().partyOf(own));
    progress.mostSeatsBeaten = std::max(progress.mostSeatsBeaten, rivals.size() + 1);
    bool beatAnExpert = false;
    for (const Seat seat : rivals) {
        const Player& rival = game.players[seat];
        if (rival.character) {
            progress.animalsBeaten.insert(*rival.character);
        }
        beatAnExpert = beatAnExpert || (!rival.isPerson() && rival.bot->level() == strongestLevel);
    }
    progress.unaidedWinsOverExperts +=
        beatAnExpert && !game.wasHelped && game.players[own].clovers == Clovers::None ? 1 : 0;
}

void countPlay(PersonProgress& progress, const PastGame& game, Seat own) {
    ++progress.games;
    progress.gamesWithPeople += game.players.peoplesChairs().size() > 1 ? 1 : 0;
    progress.matchesWon += game.matchWinners.contains(own) ? 1 : 0;
    if (hasWon(game.standings, own)) {
        countWin(progress, game, own);
    }
    for (auto feat = game.feats.begin(); const Award& award : uiOf(*game.kind).awards) {
        progress.feats[award.measure] = award.with(progress.feats[award.measure], (*feat++)[own]);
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

void PersonProgress::count(const PastGame& game, Seat own) {
    if (game.started.isValid()) {
        daysPlayed.insert(game.started.date());
    }
    if (own == travellersSeat) {
        trail.count(game);
    }
    if (!game.puzzle) {
        countPlay(*this, game, own);
    } else if (hasWon(game.standings, own)) {
        puzzlesSolved.insert(game.puzzle->key);
        if (game.puzzle->day.isValid()) {
            puzzleDays.insert(game.puzzle->day);
        }
    }
}

int PersonProgress::streak(QDate today) const {
    QDate last =
        today.addDays(puzzleDays.contains(today) || !puzzleDays.contains(today.addDays(-1)) ? 0 : -1);
    while (puzzleDays.contains(last.addDays(1))) { // solved before the clock was set back
        last = last.addDays(1);
    }
    return runUpTo(last, puzzleDays);
}

int PersonProgress::longestStreak() const {
    int longest = 0;
    for (const QDate day : puzzleDays) {
        longest = std::max(longest, puzzleDays.contains(day.addDays(1)) ? 0 : runUpTo(day, puzzleDays));
    }
    return longest;
}

const Badge* PersonProgress::nearestBadge() const {
    const auto nearness = [this](const Badge& badge) {
        return has(badge) ? -1 : countToward(badge) / static_cast<double>(badge.needed);
    };
    const auto nearest = std::ranges::max_element(story().badges, {}, nearness);
    return nearest == story().badges.end() || has(*nearest) ? nullptr : &*nearest;
}

} // namespace gavestan
