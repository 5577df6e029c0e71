#include "core/bandida/rules/rules.h"

#include <iterator>
#include <tuple>
#include <vector>

namespace gavestan::bandida {

Rules rulesFrom(const Options& options, const Terms& terms) {
    const int* lassos = std::get_if<int>(&options.at(0));
    return {.lassos = lassos != nullptr ? std::optional(static_cast<std::uint8_t>(*lassos)) : std::nullopt,
            .lastCall = std::get<bool>(options.at(1)),
            .headStart = terms.headStart,
            .week = terms.week,
            .sides = terms.sides};
}

Decider deciderBetween(const Rancher& one, const Rancher& other) {
    if (one.points != other.points) {
        return Decider::Points;
    }
    if (one.ranch.size() != other.ranch.size()) {
        return Decider::Cows;
    }
    return one.lastGain != other.lastGain ? Decider::Time : Decider::Nothing;
}

Options Bandida::preset(Preset preset, int seatCount) {
    if (preset == Preset::Booklet) {
        return {lassoValues.back(), false};
    }
    return {seatCount == 2 ? 2 : 1, true};
}

Reason Bandida::whyIllegal(const Table& table, Move move) {
    if (table.phase == Phase::ChallengeOrAllow) {
        return Reason::TheftUnanswered;
    }
    return move == Move::Leave ? Reason::LastCall : Reason::NothingToAnswer;
}

/// With no lasso to fear and no weather to wait for, leaving a cow could only lose a tie-break.
std::optional<Move> Bandida::obviousMove(const Table& table) {
    const bool isSafe =
        table.phase == Phase::StealOrLeave && table.rules.week.empty() && !table.hasLasso(table.rival());
    return isSafe ? std::optional(Move::Steal) : std::nullopt;
}

Standings Bandida::standings(const Table& table) {
    const auto points = [&](Seat seat) { return table.keeperFor(seat).points; };
    return rankSeats(
        table.seatCount, points,
        [&](Seat seat) {
            const Rancher& rancher = table.keeperFor(seat);
            return std::tuple(rancher.points, rancher.ranch.size(), -rancher.lastGain);
        },
        table.rules.sides);
}

Snapshot Bandida::snapshot(const State& state, Viewpoint viewpoint) {
    Snapshot snapshot;
    static_cast<Table&>(snapshot) = state;
    for (const Seat seat : allSeats(state.seatCount)) {
        snapshot.unseen[seat] = shownIf(viewpoint.seesEverything(), state.unseen[seat]);
    }
    snapshot.setAside = shownIf(viewpoint.seesEverything(), state.setAside);
    return snapshot;
}

bool Bandida::isOk(const State& state) {
    std::vector<Cow> cows(state.setAside.begin(), state.setAside.end());
    const auto gather = [&](const auto& more) { cows.insert(cows.end(), more.begin(), more.end()); };
    for (const Seat seat : allSeats(state.seatCount)) {
        if (state.ranchers[seat].lassos > lassosKeptBy(seat, state.rules)) {
            return false;
        }
        gather(state.unseen[seat]);
        gather(state.ranchers[seat].leftCows);
        for (const DatedCow won : state.ranchers[seat].ranch) {
            cows.push_back(won.cow);
        }
    }
    for (const Cow cow : allCows) {
        cows.insert(cows.end(), state.ranAway[static_cast<std::size_t>(cow)], cow);
    }
    if (!state.isOver()) {
        cows.push_back(state.turnedUp);
    }
    return std::ranges::is_permutation(cows, sortedDeck());
}

Bandida::FullDeck Bandida::sortedDeck() {
    FullDeck deck;
    for (const Cow cow : allCows) {
        std::fill_n(std::back_inserter(deck), copiesOf(cow), cow);
    }
    return deck;
}

State Bandida::deal(const Rules& rules, int seatCount, FullDeck deck) {
    State state;
    state.rules = rules;
    state.seatCount = static_cast<std::uint8_t>(seatCount);
    for (const Seat seat : allSeats(seatCount)) {
        state.ranchers[seat].lassos = static_cast<std::uint8_t>(lassosKeptBy(seat, rules));
        state.ranchers[seat].points = static_cast<std::uint8_t>(pointsFor(rules.headStart[seat], seatCount));
        while (state.unseen[seat].size() < pileSize(seatCount)) {
            state.unseen[seat].push_back(deck.takeFirst());
        }
    }
    std::ranges::copy(deck, std::back_inserter(state.setAside));
    return state;
}

} // namespace gavestan::bandida
