#include "core/bandida/bots/bots.h"

#include "core/bandida/bots/solver.h"
#include "core/bandida/bots/temperament.h"

namespace gavestan::bandida {
namespace {

constexpr double rivalsSlips = 0.1;
/// So few that luck misleads it now and then, and too few to quote as chances.
constexpr int hardsGames = 12;
constexpr int expertsGames = 3000;

bool isClear(const std::vector<Chance<Move>>& chances) {
    return chances.size() == 1 || std::abs(chances.front().toWin - chances.back().toWin) > rounding;
}

Move bestOf(const std::vector<Chance<Move>>& chances, const Situation& situation) {
    return isClear(chances) ? std::ranges::max(chances, {}, &Chance<Move>::toWin).move
                            : naturalMove(situation);
}

Move hardMove(const Situation& situation, Thinking& thinking) {
    Lookahead how{.habits = {}, .slips = rivalsSlips, .games = hardsGames};
    for (const Seat seat : allSeats(situation.state().seatCount)) {
        how.habits[seat][static_cast<std::size_t>(Habit::Sensible)] = 1;
    }
    return bestOf(lookAhead(situation, how, thinking), situation);
}

Decision<Move> expertDecision(const View<Bandida>& view, const Situation& situation, Thinking& thinking) {
    const auto exact = solve(situation, thinking);
    if (exact && isClear(*exact)) {
        return {bestOf(*exact, situation), *exact, true};
    }
    // Between moves that are equal against perfect rivals, this finds where fallible ones can go wrong.
    auto estimated = lookAhead(situation, expertsLookahead(view), thinking);
    const Move best = bestOf(estimated, situation);
    for (Chance<Move>& chance : estimated) {
        chance.toWin = soberChance(chance.toWin);
    }
    return {best, exact.value_or(estimated), exact.has_value()};
}

} // namespace

Lookahead expertsLookahead(const View<Bandida>& view) {
    return {habitsShown(view, rivalsSlips), rivalsSlips, expertsGames};
}

Decision<Move> Bots::decide(const View<Bandida>& view, Level level, std::optional<Character> character,
                            Thinking& thinking) {
    const Situation situation(view.now);
    if (const auto impulse = character ? impulseOf(*character, situation, thinking.random) : std::nullopt) {
        return {*impulse};
    }
    switch (level) {
    case Level::Easy: return {habitualMove(Habit::Hasty, situation, 0, thinking.random)};
    case Level::Medium: return {habitualMove(Habit::Sensible, situation, 0, thinking.random)};
    case Level::Hard: return {hardMove(situation, thinking)};
    case Level::Expert: break;
    }
    return expertDecision(view, situation, thinking);
}

Move Bots::gentle(const View<Bandida>& view, std::optional<Character> /*character*/) {
    const auto moves = Bandida::legalMoves(view.now);
    return naturalMove(Situation(view.now)) == moves.front() ? moves.back() : moves.front();
}

Allowances Bots::allowances(int seatCount) {
    return allowancesAt(seatCount);
}

Move Bots::greedy(const View<Bandida>& view, Random& /*random*/) {
    return view.now.phase == Phase::ChallengeOrAllow ? Move::Challenge : Move::Steal;
}

} // namespace gavestan::bandida
