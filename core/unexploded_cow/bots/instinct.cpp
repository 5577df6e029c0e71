#include "core/unexploded_cow/bots/instinct.h"

namespace gavestan::unexploded_cow {
namespace {

int challengesUntilItLeads(const Scene& scene, Seat seat) {
    return (numberOf(seat) - numberOf(scene.leader) + scene.seatCount) % scene.seatCount;
}

constexpr std::size_t stages = 14;

/// How near a seat is to winning: the cows that it needs, and how soon it will have one to collect.
std::size_t stageOf(const Scene& scene, Seat seat) {
    const Herder& herder = scene.herders[seat];
    const auto needed = static_cast<std::size_t>(scene.rules.cowsToWin - herder.collected);
    if (herder.pasture > 0) {
        return needed == 2 && herder.pasture == 2 ? 0 : needed; // 0 to 5
    }
    const auto wait = static_cast<std::size_t>(challengesUntilItLeads(scene, seat));
    if (needed == 1) {
        return 5 + wait; // 6 to 10
    }
    return needed == 2 && wait < 3 ? 11 : 10 + needed; // 11 to 13
}

void describe(const Scene& scene, Seat seat, int daysSeen, InputWriter& inputs) {
    inputs.add(1, 1);
    inputs.add(scene.rules.specials ? 1 : 0, 1);
    inputs.addOneOf(scene.seatCount - 2, 5);
    inputs.addOneOf(challengesUntilItLeads(scene, seat), mostSeats);
    inputs.take(stages)[stageOf(scene, seat)] = 1;

    const std::span<float> rivalsAtStage = inputs.take(stages);
    int rivalsKept = 0;
    for (const Seat rival : allSeats(scene.seatCount)) {
        if (rival != seat) {
            ++rivalsAtStage[stageOf(scene, rival)];
            rivalsKept += scene.kept[rival];
        }
    }
    inputs.add(rivalsKept, 2 * (scene.seatCount - 1));

    for (const Card card : allCards) {
        inputs.add(scene.used[card], copiesOf(card, true));
    }
    inputs.add(scene.used.size(), 16);
    for (int days = 0; days < daysSeen; ++days) {
        inputs.addOneOf(static_cast<int>(scene.weatherIn(days)), allWeathers.size());
    }
}

// The traits, in the order of the outputs: a total for each kind of pile, each Bomb, each card kept.
constexpr int plainTotals = 0;
constexpr int bombTotals = plainTotals + 33;
constexpr int defusedTotals = bombTotals + 16;
constexpr int defusedBombTotals = defusedTotals + 25;
constexpr int blowsItselfUp = defusedBombTotals + 17;
constexpr int playsNothing = blowsItselfUp + 1;
constexpr int bombs = playsNothing + 1;
constexpr int keptCards = bombs + 4;
constexpr int keptWithDefuser = keptCards + cardKinds;
static_assert(keptWithDefuser + cardKinds <= traitCount);

int pileTrait(const Plan& plan) {
    if (plan.pile.empty()) {
        return playsNothing;
    }
    if (plan.isDoomed) {
        return blowsItselfUp;
    }
    // Wet Bombs can make more than numbers alone do.
    if (plan.hasDefuser) {
        return plan.bomb ? defusedBombTotals + plan.total : defusedTotals + std::min<int>(plan.total, 24);
    }
    return plan.bomb ? bombTotals + plan.total : plainTotals + std::min<int>(plan.total, 32);
}

template <class Learnt>
using StoredWeights =
    std::array<std::int16_t, Learnt::StyleNetwork::weightCount + Learnt::OutlookNetwork::weightCount>;

constexpr StoredWeights<Instinct<0>> plainWeights{
#include "core/unexploded_cow/bots/instinct_weights.inc"
};

constexpr StoredWeights<Instinct<daysForeseen>> weatherWeights{
#include "core/unexploded_cow/bots/weather_weights.inc"
};

template <int DaysSeen>
const Instinct<DaysSeen>& learntInstinct() {
    using Learnt = Instinct<DaysSeen>;
    const auto stored = DaysSeen == 0 ? std::span<const std::int16_t>(plainWeights) : weatherWeights;
    static const Learnt instinct{
        Learnt::StyleNetwork::stored(stored),
        Learnt::OutlookNetwork::stored(stored.last(Learnt::OutlookNetwork::weightCount))};
    return instinct;
}

} // namespace

Traits traitsOf(const Plan& plan) {
    Traits traits;
    const auto add = [&](int trait) { traits.push_back(static_cast<std::uint8_t>(trait)); };
    add(pileTrait(plan));
    if (plan.bomb) {
        add(bombs + static_cast<int>(*plan.bomb) - static_cast<int>(Card::Bomb12));
    }
    for (const Card card : plan.kept) {
        add((plan.kept.back() == Card::Defuser ? keptWithDefuser : keptCards) + static_cast<int>(card));
    }
    return traits;
}

Style::Style(const StyleScores& scores, bool mustPlay) : m_mustPlay(mustPlay) {
    std::ranges::transform(scores, m_appeals.begin(), exponential);
}

PerPlan Style::oddsOf(const Plans& plans) const {
    PerPlan odds{};
    double sum = 0;
    for (int plan = m_mustPlay ? 1 : 0; plan < plans.size(); ++plan) {
        double appeal = 1;
        for (const std::uint8_t trait : traitsOf(plans[plan])) {
            appeal *= m_appeals[trait];
        }
        odds[plan] = appeal;
        sum += appeal;
    }
    for (double& share : odds) {
        share /= sum;
    }
    return odds;
}

std::optional<Seat> championAfter(const Scene& scene, const Ending& ending) {
    return ending.winner && scene.isAboutToWin(*ending.winner) ? ending.winner : std::nullopt;
}

void describeKept(const Cards& kept, InputWriter& inputs) {
    const std::span<float> counts = inputs.take(cardKinds);
    for (const Card card : kept) {
        ++counts[static_cast<std::size_t>(card)];
    }
    inputs.addOneOf(kept.size(), handSize + 1);
}

template <int DaysSeen>
auto Instinct<DaysSeen>::styleInputs(const Scene& scene, Seat seat) -> typename StyleNetwork::Inputs {
    typename StyleNetwork::Inputs inputs{};
    InputWriter writer(inputs);
    describe(scene, seat, DaysSeen, writer);
    assert(writer.isFull());
    return inputs;
}

/// What the rivals played and kept is left out, since a seat that is still choosing does not know it.
template <int DaysSeen>
auto Instinct<DaysSeen>::outlookInputs(const Scene& scene, const Ending& ending) ->
    typename OutlookNetwork::Inputs {
    Scene next = scene.after(ending.winner);
    next.used.add(ending.plan.pile);
    typename OutlookNetwork::Inputs inputs{};
    InputWriter writer(inputs);
    describe(next, ending.seat, DaysSeen, writer);
    describeKept(ending.plan.kept, writer);
    assert(writer.isFull());
    return inputs;
}

template <int DaysSeen>
double Instinct<DaysSeen>::chanceAfter(const Scene& scene, const Ending& ending) const {
    if (const auto champion = championAfter(scene, ending)) {
        return *champion == ending.seat ? 1 : 0;
    }
    return 1 / (1 + exponential(-outlook(outlookInputs(scene, ending)).front()));
}

template struct Instinct<0>;
template struct Instinct<daysForeseen>;

StyleScores styleScores(const Scene& scene, Seat seat) {
    const auto ask = [&](const auto& instinct) { return instinct.style(instinct.styleInputs(scene, seat)); };
    return scene.rules.week.empty() ? ask(learntInstinct<0>()) : ask(learntInstinct<daysForeseen>());
}

double chanceAfter(const Scene& scene, const Ending& ending) {
    return scene.rules.week.empty() ? learntInstinct<0>().chanceAfter(scene, ending)
                                    : learntInstinct<daysForeseen>().chanceAfter(scene, ending);
}

} // namespace gavestan::unexploded_cow
