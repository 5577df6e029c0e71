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

} // namespace

Players matchedToPeople(Players players, const People& people, const GameKind& game) {
    std::vector<RecentResults> forms;
    for (const Seat seat : players.people()) {
        forms.push_back(people.withId(players[seat].id).value_or(Person()).recentResults.value(idOf(game)));
    }
    for (const Seat seat : closeBots(players)) {
        Player bot = players[seat];
        bot.bot = Strength(rungFor(forms));
        players.replace(seat, bot);
    }
    return players;
}

void noteRecentResults(People& people, const Players& players, const GameKind& game,
                       const Standings& standings) {
    for (const Seat seat : closeBots(players).empty() ? Seats() : players.people()) {
        people.edit(players[seat].id, [&](Person& person) {
            RecentResults& form = person.recentResults[idOf(game)];
            form = form.after(standings, seat, players.seatCount());
        });
    }
}

} // namespace gavestan
