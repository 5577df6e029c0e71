#include "core/bandida/bots/lookahead.h"

#include "core/bots/calibration.h"

namespace gavestan::bandida {
namespace {

struct ImaginedSeat {
    Habit habit = Habit::Thrifty;
    double slips = 0;
    Random luck{};
};

/// `thrifty` is left to play as the expert expects itself to.
PerSeat<ImaginedSeat, 4> imagineSeats(const Situation& situation, const Lookahead& how,
                                      std::optional<Seat> thrifty, Random& random) {
    PerSeat<ImaginedSeat, 4> seats;
    for (const Seat seat : allSeats(situation.state().seatCount)) {
        if (seat != thrifty) {
            seats[seat] = {allHabits.at(random.weighted(how.habits[seat])), how.slips, {random.next()}};
        }
    }
    return seats;
}

WinShares playOut(Situation situation, PerSeat<ImaginedSeat, 4> seats) {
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
        const PerSeat<ImaginedSeat, 4> seats = imagineSeats(situation, how, mover, random);
        for (Chance<Move>& chance : chances) {
            Situation after = imagined;
            after.play(chance.move);
            chance.toWin += playOut(after, seats)[mover];
        }
    }
    for (Chance<Move>& chance : chances) {
        chance.toWin /= how.games;
    }
    return chances;
}

double soberChance(double imagined) {
    return calibrated(imagined, {0, 0.06, 0.13, 0.2, 0.27, 0.37, 0.45, 0.5, 0.62, 0.79, 1});
}

WinShares sharesAhead(const Situation& situation, const Lookahead& how, Thinking& thinking) {
    WinShares shares;
    Situation imagined = situation;
    for (int game = 0; game < how.games; ++game) {
        thinking.stopIfCancelled();
        imagined.imagineCows(thinking.random);
        const WinShares result =
            playOut(imagined, imagineSeats(situation, how, std::nullopt, thinking.random));
        for (const Seat seat : allSeats(situation.state().seatCount)) {
            shares[seat] += result[seat] / how.games;
        }
    }
    return shares;
}

} // namespace gavestan::bandida
