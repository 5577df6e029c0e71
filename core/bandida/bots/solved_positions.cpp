#include "core/bandida/bots/solved_positions.h"

namespace gavestan::bandida {
namespace {

/// Packs small numbers into one.
struct Digits {
    std::uint64_t packed = 0;

    /// `value` is from 0 to `base` - 1.
    void add(int value, int base) {
        assert(value >= 0 && value < base);
        packed = packed * static_cast<std::uint64_t>(base) + static_cast<std::uint64_t>(value);
    }
};

/// The unseen cows take 7.8 bits of the key.
void addUnseen(Digits& key, const Situation& situation) {
    const bool moreWillBeSeen = situation.awaitsCow() || situation.faceDownCount() > 0;
    for (const Cow cow : allCows) {
        key.add(moreWillBeSeen ? situation.unseen(cow) : 0, copiesOf(cow) + 1);
    }
}

/// 4.8 bits, and none without weather.
void addDay(Digits& key, const State& state) {
    if (!state.rules.week.empty()) {
        key.add(state.day, longestWeek);
        key.add(state.placeInRound(state.turn), 4);
    }
}

/// Whether the next seat is counted on to take every cow that is stolen in the snow, as in a duel it should.
enum class InSnow : std::uint8_t { RivalChooses, RivalTakesAll };

/// 13.7 bits: a pile, with the cow being turned up, and the lassos that can be used on it. Known cows whose
/// ranch is certain differ only in what they add to the seat's lead, which is returned instead.
int addPile(Digits& key, const Situation& situation, Seat seat, InSnow inSnow) {
    const State& state = situation.state();
    const Seat rival = nextSeat(seat, state.seatCount);
    int faceDown = state.unseen[seat].size();
    int known = 0;
    int surePoints = 0;
    const auto addKnown = [&](DatedCow cow) {
        const bool isKept = state.rules.lastCall && !state.canChallengeIn(cow.weather, rival);
        const bool isLost = cow.weather == Weather::Snow && inSnow == InSnow::RivalTakesAll;
        known = known * 3 + (isKept || isLost ? 1 : valueOf(cow.cow));
        surePoints += (isKept ? cow.worth() : 0) - (isLost ? cow.worth() : 0);
    };
    if (seat == state.turn && situation.awaitsCow()) {
        ++faceDown;
    } else if (seat == state.turn) {
        addKnown({state.turnedUp, state.today});
    }
    std::ranges::for_each(state.returningCows(seat), addKnown);

    const int cows = state.cowsInPile(seat) + (seat == state.turn ? 1 : 0);
    key.add(known, 364);
    key.add(faceDown, 6);
    key.add(state.rules.lassos ? std::min(int{state.keeperFor(rival).lassos}, cows) : cows, 6);
    return surePoints;
}

std::uint64_t duelKey(const Situation& situation) {
    const State& state = situation.state();
    const Rancher& thief = state.ranchers[state.turn];
    const Rancher& rival = state.ranchers[state.rival()];
    Digits key;
    addUnseen(key, situation);
    addDay(key, state);
    int lead = thief.points + addPile(key, situation, state.turn, InSnow::RivalTakesAll);
    lead -= rival.points + addPile(key, situation, state.rival(), InSnow::RivalTakesAll);
    key.add(64 + lead, 128); // no seat has over 44 points in cows, and 6 in clovers
    key.add(16 + thief.ranch.size() - rival.ranch.size(), 32);
    // Who gained a cow last matters only if no other is sure to be gained, because the last ones may run
    // away.
    if (weatherOn(state.rules.week, pileSize(2) - 1) == Weather::Thunder) {
        key.add(thief.lastGain > rival.lastGain && thief.leftCows.empty() && rival.leftCows.empty() ? 1 : 0,
                2);
    }
    return key.packed;
}

WinShares duelShares(const Table& table, double chance) {
    WinShares shares;
    shares[table.turn] = chance;
    shares[table.rival()] = 1 - chance;
    return shares;
}

WinShares turnedBy(const WinShares& shares, int seatCount, int steps) {
    WinShares turned;
    for (const Seat seat : allSeats(seatCount)) {
        turned[seatAt((numberOf(seat) + steps) % seatCount)] = shares[seat];
    }
    return turned;
}

} // namespace

std::optional<WinShares> SolvedDuels::find(const Situation& situation) const {
    const auto found = m_chances.find(duelKey(situation));
    if (found == m_chances.end()) {
        return std::nullopt;
    }
    return duelShares(situation.state(), found->second);
}

WinShares SolvedDuels::add(const Situation& situation, const WinShares& shares) {
    const double chance = shares[situation.state().turn];
    m_chances.emplace(duelKey(situation), chance);
    return duelShares(situation.state(), chance);
}

std::optional<WinShares> SolvedEndgames::find(const Situation& situation) const {
    const auto found = m_shares.find(keyOf(situation));
    if (found == m_shares.end()) {
        return std::nullopt;
    }
    return turnedBy(found->second, situation.state().seatCount, numberOf(situation.state().turn));
}

WinShares SolvedEndgames::add(const Situation& situation, const WinShares& shares) {
    const State& state = situation.state();
    m_shares.emplace(keyOf(situation),
                     turnedBy(shares, state.seatCount, state.seatCount - numberOf(state.turn)));
    return shares;
}

/// The piles take at most 54.4 bits and the ranches 54.8, so the day and the unseen cows fit beside them.
SolvedEndgames::Key SolvedEndgames::keyOf(const Situation& situation) {
    const State& state = situation.state();
    const Seats& seats = allSeats(state.seatCount, state.turn);
    Digits piles;
    Digits ranches;
    addUnseen(ranches, situation);
    addDay(piles, state);
    for (const Seat seat : seats) {
        const Rancher& rancher = state.ranchers[seat];
        const auto gainedEarlier = [&](Seat other) {
            return state.ranchers[other].lastGain < rancher.lastGain;
        };
        ranches.add(rancher.points + addPile(piles, situation, seat, InSnow::RivalChooses), 64);
        ranches.add(rancher.ranch.size(), 13);
        ranches.add(static_cast<int>(std::ranges::count_if(seats, gainedEarlier)), 4);
        ranches.add(state.rules.lastCall ? 0 : rancher.leftSinceTheft, pileSize(state.seatCount) + 1);
    }
    Digits sharedLassos;
    for (const Seat seat : state.rules.sides.empty() ? Seats() : seats) {
        sharedLassos.add(state.keeperFor(seat).lassos, 7);
    }
    return {piles.packed, ranches.packed, sharedLassos.packed};
}

} // namespace gavestan::bandida
