#include "core/bots/bot.h"

#include "core/game/names.h"

namespace gavestan {

std::optional<Bot> botNamed(std::string_view name) {
    if (const auto level = named<Level>(levelNames, name)) {
        return *level;
    }
    return named<Yardstick>(yardstickNames, name);
}

std::string_view botName(Bot bot) {
    if (const Level* level = std::get_if<Level>(&bot)) {
        return nameOf(levelNames, *level);
    }
    return nameOf(yardstickNames, std::get<Yardstick>(bot));
}

Thinking thinkingFor(const AnyView& view, BotSeed seed, std::size_t moveNumber,
                     const IsCancelled& isCancelled) {
    const auto seat = static_cast<std::uint64_t>(view.toMove.value_or(Seat{}));
    return {{static_cast<std::uint64_t>(seed), seat, moveNumber}, isCancelled};
}

AnyDecision decide(const GameKind& kind, const AnyView& view, Bot bot, BotSeed seed, std::size_t moveNumber,
                   const IsCancelled& isCancelled) {
    Thinking thinking = thinkingFor(view, seed, moveNumber, isCancelled);
    if (const Level* level = std::get_if<Level>(&bot)) {
        return kind.decide(view, *level, thinking);
    }
    return {std::get<Yardstick>(bot) == Yardstick::Greedy ? kind.greedyMove(view, thinking.random)
                                                          : thinking.random.pick(view.legal)};
}

} // namespace gavestan
