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

void describe(const Scene& scene, Seat seat, InputWriter& inputs) {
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
static_assert(keptWithDefuser + cardKinds <= std::tuple_size_v<StyleNetwork::Outputs>);

int pileTrait(const Plan& plan) {
    if (plan.pile.empty()) {
        return playsNothing;
    }
    if (plan.hasDefuser) {
        return (plan.bomb ? defusedBombTotals : defusedTotals) + plan.total;
    }
    if (plan.bomb) {
        return plan.total > fuseOf(*plan.bomb) ? blowsItselfUp : bombTotals + plan.total;
    }
    return plainTotals + plan.total;
}

} // namespace

const Instinct& learntInstinct() {
    static constexpr std::array<std::int16_t, StyleNetwork::weightCount + OutlookNetwork::weightCount> stored{
#include "core/unexploded_cow/bots/instinct_weights.inc"
    };
    static const Instinct instinct{
        StyleNetwork::stored(stored),
        OutlookNetwork::stored(std::span(stored).last<OutlookNetwork::weightCount>())};
    return instinct;
}

Traits traitsOf(const Plan& plan) {
    Traits traits;
    const auto add = [&](int trait) { traits.push_back(static_cast<std::uint8_t>(trait)); };
    add(pileTrait(plan));
    if (plan.bomb) {
        add(bombs + fuseOf(*plan.bomb) - fuseOf(Card::Bomb12));
    }
    for (const Card card : plan.kept) {
        add((plan.kept.back() == Card::Defuser ? keptWithDefuser : keptCards) + static_cast<int>(card));
    }
    return traits;
}

StyleNetwork::Inputs styleInputs(const Scene& scene, Seat seat) {
    StyleNetwork::Inputs inputs{};
    InputWriter writer(inputs);
    describe(scene, seat, writer);
    assert(writer.isFull());
    return inputs;
}

Style::Style(const StyleNetwork::Outputs& scores, bool mustPlay) : m_mustPlay(mustPlay) {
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

/// What the rivals played and kept is left out, since a seat that is still choosing does not know it.
OutlookNetwork::Inputs outlookInputs(const Scene& scene, const Ending& ending) {
    Scene next = scene.after(ending.winner);
    next.used.add(ending.plan.pile);

    OutlookNetwork::Inputs inputs{};
    InputWriter writer(inputs);
    describe(next, ending.seat, writer);
    describeKept(ending.plan.kept, writer);
    assert(writer.isFull());
    return inputs;
}

double chanceAfter(const OutlookNetwork& outlook, const Scene& scene, const Ending& ending) {
    if (const auto champion = championAfter(scene, ending)) {
        return *champion == ending.seat ? 1 : 0;
    }
    return 1 / (1 + exponential(-outlook(outlookInputs(scene, ending)).front()));
}

} // namespace gavestan::unexploded_cow
