#include "core/bandida/bots/lookahead.h"

namespace gavestan::bandida {
namespace {

struct ImaginedSeat {
    Habit habit = Habit::Thrifty;
    double slips = 0;
    Random luck{};
};

WinShares playOut(Situation situation, Move first, PerSeat<ImaginedSeat, 4> seats) {
    situation.play(first);
    while (const auto mover = Bandida::toMove(situation.state())) {
        if (situation.awaitsCow()) {
            situation.reveal(situation.state().turnedUp);
        }
        ImaginedSeat& seat = seats[*mover];
        situation.play(habitualMove(seat.habit, situation, seat.slips, seat.luck));
    }
    return situation.result();
}

} // namespace

std::vector<Chance<Move>> lookAhead(const Situation& situation, const Lookahead& how, Thinking& thinking) {
    const Seat mover = *Bandida::toMove(situation.state());
    std::vector<Chance<Move>> chances;
    for (const Move move : Bandida::legalMoves(situation.state())) {
        chances.push_back({move});
    }
    Random& random = thinking.random;
    Situation imagined = situation;
    for (int game = 0; game < how.games; ++game) {
        thinking.stopIfCancelled();
        // Every move meets the same cows and the same rivals, so that luck hardly enters their difference.
        imagined.imagineCows(random);
        PerSeat<ImaginedSeat, 4> seats;
        for (const Seat seat : allSeats(situation.state().seatCount)) {
            if (seat != mover) {
                seats[seat] = {allHabits.at(random.weighted(how.habits[seat])), how.slips, {random.next()}};
            }
        }
        for (Chance<Move>& chance : chances) {
            chance.toWin += playOut(imagined, chance.move, seats)[mover];
        }
    }
    for (Chance<Move>& chance : chances) {
        chance.toWin /= how.games;
    }
    return chances;
}

} // namespace gavestan::bandida
