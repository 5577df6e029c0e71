#include "core/session/keeping_close.h"

#include "core/records/qt_text.h"

namespace gavestan {
namespace {

Seats closeBots(const Players& players) {
    Seats seats;
    for (const Seat seat : allSeats(players.seatCount())) {
        if (players[seat].bot && players[seat].bot->rung()) {
            seats.push_back(seat);
        }
    }
    return seats;
}

/// One that had to lose for its own partner's sake would be a poor partner, so it plays as a hard bot.
bool isAPersonsPartner(Seat bot, const Players& players) {
    return !players.sides().empty() && !players.peopleOn(players.sides()[bot]).empty();
}

constexpr Rung partnersRung{11};

/// How somebody does in sides says little about how they do alone.
QString formKey(const Players& players, const GameKind& game) {
    return idOf(game) + (players.sides().empty() ? "" : "-sides");
}

std::vector<RecentResults> formsAt(const Players& players, const People& people, const GameKind& game) {
    std::vector<RecentResults> forms;
    for (const Seat seat : players.people()) {
        forms.push_back(
            people.withId(players[seat].id).value_or(Person()).recentResults.value(formKey(players, game)));
    }
    return forms;
}

} // namespace

Players matchedToPeople(Players players, const People& people, const GameKind& game) {
    const Rung rung = rungFor(formsAt(players, people, game));
    for (const Seat seat : closeBots(players)) {
        Player bot = players[seat];
        bot.bot = Strength(isAPersonsPartner(seat, players) ? partnersRung : rung);
        players.replace(seat, bot);
    }
    return players;
}

void noteRecentResults(People& people, const Players& players, const GameKind& game,
                       const Standings& standings) {
    if (std::ranges::all_of(closeBots(players), [&](Seat bot) { return isAPersonsPartner(bot, players); })) {
        return;
    }
    const std::vector<RecentResults> forms = formsAt(players, people, game);
    for (const Seat seat : players.people()) {
        people.edit(players[seat].id, [&](Person& person) {
            RecentResults& form = person.recentResults[formKey(players, game)];
            form = (players.sides().empty() ? form : together(forms))
                       .after(standings, seat, players.seatCount());
        });
    }
}

} // namespace gavestan
