#include "core/unexploded_cow/duel/payoffs.h"

namespace gavestan::unexploded_cow::duel {
namespace {

constexpr float noFuse = 99;
/// The total of a pile that is empty or has blown up.
constexpr float outOfIt = -1;
constexpr float negligibleOdds = 1e-10F;

/// Without a branch, which the compiler would not turn into vector code.
float choose(bool first, float one, float other) {
    const std::uint32_t mask = 0U - static_cast<std::uint32_t>(first);
    return std::bit_cast<float>((std::bit_cast<std::uint32_t>(one) & mask) |
                                (std::bit_cast<std::uint32_t>(other) & ~mask));
}

} // namespace

Worth::Worth(const WorthNetwork& network, const Scene& scene, Seat seat)
    : m_network(network), m_role(roleOf(seat, scene)), m_bonus(bonusFor(scene.rules.headStart[seat])) {
    const auto outcomeIf = [&](std::optional<Seat> winner) {
        if (winner && scene.isAboutToWin(*winner)) {
            return Outcome{winner == seat ? 1.0F : 0.0F};
        }
        WorthNetwork::Inputs inputs = worthInputs(scene, seat, winner, {});
        std::fill(inputs.begin() + duelSceneInputs, inputs.end(), 0.0F);
        return Outcome{std::nullopt, network.sumsFor(inputs)};
    };
    m_outcomes = {outcomeIf(seat), outcomeIf(nextSeat(seat, 2)), outcomeIf(std::nullopt)};
}

const Worth::ByOutcome& Worth::after(const Split& split) {
    ByOutcome& known = m_known[split.keptSet];
    if (known.tied < 0) {
        WorthNetwork::Hidden kept{};
        const auto add = [&](int input) {
            const std::span<const float> weights = row(duelSceneInputs + static_cast<std::size_t>(input));
            for (std::size_t unit = 0; unit < kept.size(); ++unit) {
                kept[unit] += weights[unit];
            }
        };
        for (const Card card : split.plan.kept) {
            add(static_cast<int>(card));
        }
        add(cardKinds + split.plan.kept.size());
        known = {worthOf(m_outcomes[0], kept), worthOf(m_outcomes[1], kept), worthOf(m_outcomes[2], kept)};
    }
    return known;
}

float Worth::worthOf(const Outcome& outcome, const WorthNetwork::Hidden& kept) const {
    if (outcome.finalWorth) {
        return *outcome.finalWorth;
    }
    const std::span<const float> lastLayer = row(std::tuple_size_v<WorthNetwork::Inputs>);
    std::array<float, 8> parts{};
    for (std::size_t first = 0; first < kept.size(); first += parts.size()) {
        for (std::size_t part = 0; part < parts.size(); ++part) {
            const float sum = outcome.sums[first + part] + kept[first + part];
            parts[part] += choose(sum > 0, sum, 0) * lastLayer[first + part];
        }
    }
    return static_cast<float>(exponential(std::accumulate(parts.begin(), parts.end(), 0.0F)));
}

std::span<const float> Worth::row(std::size_t input) const {
    constexpr std::size_t width = std::tuple_size_v<WorthNetwork::Hidden>;
    return std::span(m_network.weights).subspan(input * width, width);
}

Payoffs::Payoffs(const Hand& hand, Worth& own) : m_role(own.role()) {
    for (PileMask played = 0; played < splitCount; ++played) {
        const Standing standing = standingOf(hand.splits[played].plan, own.bonus());
        const Worth::ByOutcome& worth = own.after(hand.splits[played]);
        m_totals[played] = standing.total;
        m_fuses[played] = standing.fuse;
        m_exposed[played] = standing.exposed;
        m_won[played] = worth.won;
        m_lost[played] = worth.lost;
        m_tied[played] = worth.tied;
    }
}

void Payoffs::meet(const Hand& rivals, const PerEnding& endings, Worth& rivalsWorth) {
    for (PileMask theirs = 0; theirs < splitCount; ++theirs) {
        if (std::ranges::max(endings[theirs]) < negligibleOdds) {
            continue;
        }
        const int line = lineAgainst(sizeOf(theirs), m_role);
        std::array<float, handSize + 1> oddsBySize{};
        for (int size = 0; size <= handSize; ++size) {
            oddsBySize[size] = endings[theirs][lineAgainst(size, otherThan(m_role))];
            m_odds[line][size] += oddsBySize[size];
        }
        const auto [none, one, two, three, four] = oddsBySize;
        const PerSplit<float> odds{none, one, one, two,   one, two,   two,   three,
                                   one,  two, two, three, two, three, three, four};

        const Standing rival = standingOf(rivals.splits[theirs].plan, rivalsWorth.bonus());
        const Worth::ByOutcome worth = rivalsWorth.after(rivals.splits[theirs]);
        PerSplit<float> gains = m_gains[line];
        for (PileMask own = 0; own < splitCount; ++own) {
            const float fuse = choose(m_fuses[own] < rival.fuse, m_fuses[own], rival.fuse);
            const float lead = choose(m_exposed[own] > fuse, outOfIt, m_totals[own]) -
                               choose(rival.exposed > fuse, outOfIt, rival.total);
            const float mine = choose(lead > 0, m_won[own], choose(lead < 0, m_lost[own], m_tied[own]));
            const float other = choose(lead > 0, worth.lost, choose(lead < 0, worth.won, worth.tied));
            gains[own] += odds[own] * mine / (mine + other);
        }
        m_gains[line] = gains;
    }
}

Payoffs::Standing Payoffs::standingOf(const Plan& plan, int bonus) {
    return {plan.pile.empty() ? outOfIt : static_cast<float>(plan.total + bonus),
            plan.bomb ? static_cast<float>(fuseOf(*plan.bomb, Weather::Sun)) : noFuse,
            plan.hasDefuser ? 0 : static_cast<float>(plan.total)};
}

} // namespace gavestan::unexploded_cow::duel
