#include "core/bots/bot.h"

#include "core/game/names.h"

#include <cmath>

namespace gavestan {
namespace {

/// Below this a gentle move is not in character, since a temperament alone can beat a small child.
constexpr Height lowestWithTemperament = 0.3;

/// Between two levels it is between their allowances. Below easy and above hard it fades to none.
Height allowanceAt(Height height, const Allowances& allowances, Character character) {
    Height allowance = 0;
    for (std::size_t level = 0; level < allowances.size(); ++level) {
        const double nearness = std::max(0.0, 1 - std::abs(height - heightOf(allLevels[level])));
        allowance += nearness * allowances[level][numberOf(character)];
    }
    return allowance;
}

AnyDecision decideWith(const Mind& mind, const GameKind& kind, const AnyView& view, Thinking& thinking) {
    Height height = mind.strength.height();
    if (mind.character && view.sides.empty()) { // allowances level rivals, and would only let a partner down
        height += allowanceAt(height, kind.allowances(view.seatCount), *mind.character);
    }
    // From a copy, so that a level makes the same moves alone and in a mixture.
    Random draw{Random(thinking.random).next()};
    const auto drawn =
        static_cast<std::size_t>(std::clamp(height + draw.fraction(), 0.0, heightOf(strongestLevel)));
    if (drawn == 0) {
        return {kind.gentleMove(view, mind.strength.height() < lowestWithTemperament ? std::nullopt
                                                                                     : mind.character)};
    }
    const Level level = allLevels.at(drawn - 1);
    return kind.decide(view, level, level == strongestLevel ? std::nullopt : mind.character, thinking);
}

} // namespace

std::string botName(Bot bot) {
    const Mind* mind = std::get_if<Mind>(&bot);
    if (mind == nullptr) {
        return std::string(nameOf(yardstickNames, std::get<Yardstick>(bot)));
    }
    const std::string level(nameOf(levelNames, mind->strength.level()));
    return mind->character ? std::string(nameOf(characterNames, *mind->character)) + ':' + level : level;
}

Thinking thinkingFor(const AnyView& view, BotSeed seed, std::size_t moveNumber,
                     const IsCancelled& isCancelled) {
    const auto seat = static_cast<std::uint64_t>(view.toMove.value_or(Seat{}));
    return {{static_cast<std::uint64_t>(seed), seat, moveNumber}, isCancelled};
}

Peers peersOf(Seat seat, const Sides& sides, const std::vector<Bot>& chairs) {
    Peers peers;
    for (const Seat other : allSeats(static_cast<int>(chairs.size()))) {
        const Mind* mind = std::get_if<Mind>(&chairs[static_cast<std::size_t>(other)]);
        if (mind != nullptr && other != seat) {
            peers.experts += mind->strength.height() == heightOf(Level::Expert) ? 1 : 0;
            if (sides.partnersOf(seat).contains(other) && followsAPlan(mind->strength)) {
                peers.allies.push_back(other);
            }
        }
    }
    return peers;
}

AnyDecision decide(const GameKind& kind, const AnyView& view, Bot bot, BotSeed seed, std::size_t moveNumber,
                   const IsCancelled& isCancelled, const Peers& peers) {
    Thinking thinking = thinkingFor(view, seed, moveNumber, isCancelled);
    thinking.peers = peers;
    if (const Mind* mind = std::get_if<Mind>(&bot)) {
        return decideWith(*mind, kind, view, thinking);
    }
    return {std::get<Yardstick>(bot) == Yardstick::Greedy ? kind.greedyMove(view, thinking.random)
                                                          : thinking.random.pick(view.legal)};
}

} // namespace gavestan
