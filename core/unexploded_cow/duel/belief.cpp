#include "core/unexploded_cow/duel/belief.h"

#include "core/unexploded_cow/duel/tactics.h"

namespace gavestan::unexploded_cow::duel {
namespace {

/// The chance, at each challenge, that the rival changes its ways.
constexpr double fickleness = 0.01;

double sumOfKinds(const KindOdds& odds) {
    return std::accumulate(odds.begin(), odds.end(), 0.0);
}

void addTimes(KindOdds& sum, const KindOdds& odds, double factor) {
    for (std::size_t kind = 0; kind < sum.size(); ++kind) {
        sum[kind] += factor * odds[kind];
    }
}

/// In how many ways these sorted cards can be drawn from `pool`, in this order. With no pool, in how many
/// orders their equal cards can come.
double waysToDraw(const Cards& cards, const std::optional<CardCounts>& pool = std::nullopt) {
    double ways = 1;
    for (int place = 0, earlier = 0; place < cards.size(); ++place) {
        earlier = place > 0 && cards[place] == cards[place - 1] ? earlier + 1 : 0;
        ways *= pool ? std::max(0, (*pool)[cards[place]] - earlier) : earlier + 1;
    }
    return ways;
}

/// How each kind of rival plays in one scene.
class Kinds {
public:
    Kinds(const RivalModel& model, const Scene& scene, Seat seat)
        : m_habits(scene, seat), m_tactics(*model.tactics, scene, seat) {}

    /// How likely each kind was to end with the pile of `played`, in whatever order.
    KindOdds oddsOf(const Hand& hand, PileMask played, int line) const {
        const Split& split = hand.splits[played];
        KindOdds odds{};
        std::ranges::copy(m_habits.oddsOf(split.plan.pile, split.plan.kept), odds.begin());
        const PerEnding endings = endingsOf(m_tactics.strategyFor(hand));
        for (PileMask alike = 0; alike < splitCount; ++alike) {
            odds.back() += hand.pileSets[alike] == hand.pileSets[played] ? endings[alike][line] : 0;
        }
        return odds;
    }

    /// Added up over the kinds, each times its odds.
    PerEnding endingsWith(const Hand& hand, const KindOdds& odds) const {
        PerEnding endings = endingsOf(m_tactics.strategyFor(hand));
        const PerHabit<PerPlan> plans = m_habits.oddsOf(plansOf(hand.cards, Weather::Sun));
        for (PileMask played = 0; played < splitCount; ++played) {
            const std::optional<std::uint8_t> place = hand.splits[played].place;
            double byHabit = 0;
            for (std::size_t habit = 0; place && habit < plans.size(); ++habit) {
                byHabit += odds[habit] * plans[habit][*place];
            }
            for (float& ending : endings[played]) {
                ending = static_cast<float>(odds.back() * ending + byHabit);
            }
        }
        return endings;
    }

private:
    Habits m_habits;
    Tactics m_tactics;
};

/// How well each set of cards that the rival may have kept explains its play. How likely those cards were to
/// be drawn is left until the end, when it depends only on the cards that are still unseen.
class KeptCards {
public:
    explicit KeptCards(const RivalModel& model) : m_model(model) { m_fits[numberOfSet({})] = model.odds; }

    KindOdds fitOf(const Cards& held) const {
        KindOdds fit{};
        for (PileMask chosen = 0; chosen < bitOf(held.size()); ++chosen) {
            if (sizeOf(chosen) != m_count) {
                continue;
            }
            Cards kept;
            for (PileMask rest = chosen; rest != 0; rest &= rest - 1) {
                kept.push_back(held[std::countr_zero(rest)]);
            }
            addTimes(fit, m_fits[numberOfSet(kept)], 1 / waysToDraw(held));
        }
        return fit;
    }

    void follow(const PastChallenge& challenge, Seat rival) {
        const Kinds kinds(m_model, challenge.scene, rival);
        const Cards& pile = challenge.piles[rival];
        const int line =
            lineAgainst(challenge.piles[nextSeat(rival, 2)].size(), roleOf(rival, challenge.scene));
        const std::size_t shown = numberOfSet(pile);
        std::vector<KindOdds> fits(cardSets);
        for (const Hand& hand : allHands()) {
            if (const auto* set = std::ranges::find(hand.pileSets, shown); set != hand.pileSets.end()) {
                const auto played = static_cast<PileMask>(set - hand.pileSets.begin());
                const Split& split = hand.splits[played];
                KindOdds fit{};
                std::ranges::transform(fitOf(hand.cards), kinds.oddsOf(hand, played, line), fit.begin(),
                                       std::multiplies());
                const double orders = waysToDraw(split.plan.kept);
                addTimes(fits[split.keptSet], fit, (1 - fickleness) * orders);
                addTimes(fits[split.keptSet], m_model.odds, fickleness * sumOfKinds(fit) * orders);
            }
        }
        m_fits = std::move(fits);
        m_count = handSize - pile.size();
    }

    /// At a reshuffle the deck is empty, so every unseen card is in the rival's hand.
    void see(const CardCounts& heldCounts) {
        Cards held;
        std::ranges::copy(heldCounts.listed(), std::back_inserter(held));
        const KindOdds fit = fitOf(held);
        std::ranges::fill(m_fits, KindOdds{});
        addTimes(m_fits[numberOfSet(held)], fit, 1 / sumOfKinds(fit));
        m_count = held.size();
    }

private:
    const RivalModel& m_model;
    std::vector<KindOdds> m_fits = std::vector<KindOdds>(cardSets);
    int m_count = 0;
};

} // namespace

Belief::Belief(const Memory& memory, Seat rival, const RivalModel& model)
    : m_scene(memory.scene), m_rival(rival), m_model(model) {
    KeptCards kept(model);
    for (const PastChallenge& challenge : memory.past) {
        kept.follow(challenge, rival);
        if (challenge.heldAtReshuffle) {
            kept.see(*challenge.heldAtReshuffle);
        }
    }
    CardCounts unseen = memory.unseen.loose;
    unseen.add(memory.unseen.held.listed());
    double sum = 0;
    for (const Hand& hand : allHands()) {
        const double ways = waysToDraw(hand.cards, unseen);
        Holding holding{&hand};
        addTimes(holding.odds, ways > 0 ? kept.fitOf(hand.cards) : KindOdds{}, ways);
        if (sumOfKinds(holding.odds) > 0) {
            sum += sumOfKinds(holding.odds);
            m_holdings.push_back(holding);
        }
    }
    for (Holding& holding : m_holdings) {
        for (double& odds : holding.odds) {
            odds /= sum;
        }
        m_oddsOfTactics += holding.odds.back();
    }
}

Payoffs Belief::payoffsOf(const Hand& hand, const WorthNetwork& network) const {
    const Kinds kinds(m_model, m_scene, m_rival);
    Worth own(network, m_scene, nextSeat(m_rival, 2));
    Worth rivals(network, m_scene, m_rival);
    Payoffs payoffs(hand, own);
    for (const Holding& holding : m_holdings) {
        payoffs.meet(*holding.hand, kinds.endingsWith(*holding.hand, holding.odds), rivals);
    }
    return payoffs;
}

} // namespace gavestan::unexploded_cow::duel
