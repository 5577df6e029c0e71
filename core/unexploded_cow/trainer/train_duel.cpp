// Learns how two seats play Unexploded Cow, by self-play. See docs/bots.md.

#include "core/unexploded_cow/duel/payoffs.h"
#include "core/unexploded_cow/rules/rules.h"
#include "core/unexploded_cow/trainer/tactics_wishes.h"
#include "core/unexploded_cow/trainer/training_run.h"

namespace gavestan::unexploded_cow::duel {
namespace {

constexpr int gamesInAStep = 4;
/// Each challenge is dealt again so often, which costs far less than asking the networks about another.
constexpr int dealsInAChallenge = 16;

// The chance to win that is given up for one bit of entropy, at the start and at the end. It keeps the play
// mixed, and stops the two seats from chasing each other in circles.
constexpr float firstPriceOfVariety = 0.008F;
constexpr float lastPriceOfVariety = 0.001F;

/// Piles that are seldom reached are learnt as though they were reached this much more often.
constexpr float curiosity = 0.02F;

/// Within a tenth of the logarithm to base 2.
float roughLog(float odds) {
    return static_cast<float>(std::bit_cast<std::int32_t>(odds)) * 0x1p-23F - 127;
}

struct Lesson {
    Strategy rises{};
    float toWin = 0;
};

/// Works back from the longest piles. Each action should rise by as much as it beats the others.
Lesson lessonFrom(const Strategy& strategy, const Payoffs& payoffs, float priceOfVariety) {
    const PerEnding reach = reachOf(strategy);
    Lesson lesson;
    PerEnding values{};
    for (int line = 0; line < lineCount; ++line) {
        values[wholeHand][line] = payoffs.gain(wholeHand, line);
    }
    for (PileMask played = wholeHand; played-- > 0;) {
        PerAction<PerLine> rewards{};
        PerLine price{};
        for (int line = 0; line < lineCount; ++line) {
            rewards[passing][line] = payoffs.gain(played, line);
            price[line] = priceOfVariety * payoffs.odds(played, line);
        }
        for (int place = 0; place < handSize; ++place) {
            rewards[place] = values[played | bitOf(place)];
        }
        PerLine usual{};
        for (int action = 0; action <= passing; ++action) {
            for (int line = 0; line < lineCount; ++line) {
                const float odds = strategy[played][action][line];
                values[played][line] += odds * rewards[action][line];
                rewards[action][line] -= price[line] * roughLog(odds);
                usual[line] += odds * rewards[action][line];
            }
        }
        for (int action = 0; action <= passing; ++action) {
            for (int line = 0; line < lineCount; ++line) {
                lesson.rises[played][action][line] = (reach[played][line] + curiosity) *
                                                     strategy[played][action][line] *
                                                     (rewards[action][line] - usual[line]);
            }
        }
    }
    lesson.toWin = std::accumulate(values.front().begin(), values.front().end(), 0.0F);
    return lesson;
}

class DuelSelfPlay {
public:
    static constexpr int steps = 150'000;

    std::array<std::vector<float>, 2> weights() const {
        return {m_networks.tactics.weights, m_networks.worth.weights};
    }

    void learn(double rate) {
        const float rest = 1 - static_cast<float>(m_step++) / steps;
        m_priceOfVariety =
            lastPriceOfVariety + rest * rest * rest * (firstPriceOfVariety - lastPriceOfVariety);
        for (int game = 0; game < gamesInAStep; ++game) {
            playGame();
        }
        m_tacticsLearner.step(rate);
        m_worthLearner.step(rate);
    }

private:
    struct Side {
        Tactics tactics;
        Worth worth;
        TacticsWishes wishes{};
    };

    using Piles = PerSeat<Cards>;

    void playGame() {
        const auto shuffle = [this](std::span<Card> cards) { m_random.shuffle(cards); };
        const Options options{!m_random.oneIn(10), m_random.oneIn(5) ? 2 + m_random.below(4) : 3};
        HeadStart headStart;
        for (const Seat seat : allSeats(2)) {
            headStart[seat] = m_random.oneIn(14) ? m_random.pick(allClovers) : Clovers::None;
        }
        State state = UnexplodedCow::start(options, {headStart}, 2, Seat{}, shuffle, IgnoreEvents{});
        Piles kept;
        std::optional<std::array<WorthNetwork::Inputs, 2>> lastEnding;
        while (true) {
            Scene scene{state.rules, 2, state.herders, state.leader};
            scene.used.add(state.used);
            for (const Seat seat : allSeats(2)) {
                scene.kept[seat] = kept[seat].size();
            }
            std::array sides{sideOf(scene, Seat{0}), sideOf(scene, Seat{1})};
            const float toWin = study(sides, scene, state, kept);
            if (lastEnding) {
                correctWorths(*lastEnding, toWin);
            }

            Piles piles = choosePiles(sides, scene, state);
            IgnoreEvents unheard;
            const std::optional<Seat> winner = showdown(piles, allSeats(2), headStart, Weather::Sun, unheard);
            for (const Seat seat : allSeats(2)) {
                const Hand& hand = handOf(state.hands[seat]);
                kept[seat] = hand.splits[hand.splitWith(piles[seat])].plan.kept;
            }
            if (winner && scene.isAboutToWin(*winner)) {
                return;
            }
            lastEnding = {worthInputs(scene, Seat{0}, winner, kept[Seat{0}]),
                          worthInputs(scene, Seat{1}, winner, kept[Seat{1}])};
            while (state.leader == scene.leader) {
                Cards& toPlay = piles[state.turn];
                UnexplodedCow::apply(state, toPlay.empty() ? Move::Pass : play(toPlay.takeFirst()), shuffle,
                                     unheard);
            }
        }
    }

    Side sideOf(const Scene& scene, Seat seat) const {
        return {{m_networks.tactics, scene, seat}, {m_networks.worth, scene, seat}};
    }

    /// Learns from many ways that the kept cards could have been filled up. Gives seat 0's chance to win.
    float study(std::array<Side, 2>& sides, const Scene& scene, const State& state, const Piles& kept) {
        CardCounts loose = CardCounts::wholeDeck(scene.rules);
        loose.remove(state.used);
        loose.remove(kept[Seat{0}]);
        loose.remove(kept[Seat{1}]);
        auto cards = loose.listed();
        float toWin = 0;
        for (int deal = 0; deal < dealsInAChallenge; ++deal) {
            std::array<const Hand*, 2> hands{};
            for (int drawn = 0; const Seat seat : allSeats(2)) {
                Cards hand = kept[seat];
                for (; hand.size() < handSize; ++drawn) {
                    std::iter_swap(cards.begin() + drawn,
                                   cards.begin() + drawn + m_random.quicklyBelow(cards.size() - drawn));
                    hand.push_back(cards[drawn]);
                }
                hands[numberOf(seat)] = &handOf(hand);
            }
            const std::array strategies{sides[0].tactics.strategyFor(*hands[0]),
                                        sides[1].tactics.strategyFor(*hands[1])};
            for (const int own : {0, 1}) {
                Payoffs payoffs(*hands[own], sides[own].worth);
                payoffs.meet(*hands[1 - own], endingsOf(strategies[1 - own]), sides[1 - own].worth);
                const Lesson lesson = lessonFrom(strategies[own], payoffs, m_priceOfVariety);
                sides[own].wishes.add(sides[own].tactics, *hands[own], lesson.rises);
                toWin += own == 0 ? lesson.toWin / dealsInAChallenge : 0;
            }
        }
        for (const Seat seat : allSeats(2)) {
            sides[numberOf(seat)].wishes.tell(m_tacticsLearner, m_networks.tactics, scene, seat);
        }
        return toWin;
    }

    /// Only their difference counts, so the two worths are also pulled gently towards a sum of 0.
    void correctWorths(const std::array<WorthNetwork::Inputs, 2>& ending, float toWin) {
        const float first = m_networks.worth(ending.front()).front();
        const float second = m_networks.worth(ending.back()).front();
        const float error = toWin - static_cast<float>(1 / (1 + exponential(second - first)));
        const float drift = 0.001F * (first + second);
        m_worthLearner.wish(ending.front(), {error - drift});
        m_worthLearner.wish(ending.back(), {-error - drift});
    }

    /// Now and then a seat moves at random, so that the worth of odd cards is learnt too.
    Piles choosePiles(const std::array<Side, 2>& sides, const Scene& scene, const State& state) {
        const std::array strategies{sides[0].tactics.strategyFor(handOf(state.hands[Seat{0}])),
                                    sides[1].tactics.strategyFor(handOf(state.hands[Seat{1}]))};
        Piles piles;
        PerSeat<PileMask> played;
        PerSeat<bool> isDone;
        for (Seat seat = scene.leader; !isDone[Seat{0}] || !isDone[Seat{1}]; seat = nextSeat(seat, 2)) {
            const Seat rival = nextSeat(seat, 2);
            const int line = isDone[rival] ? lineAgainst(piles[rival].size(), roleOf(seat, scene)) : 0;
            const bool wanders = m_random.oneIn(30);
            PerAction<double> odds{};
            for (int action = 0; !isDone[seat] && action <= passing; ++action) {
                const float learnt = strategies[numberOf(seat)][played[seat]][action][line];
                odds[action] = wanders && learnt > 0 ? 1 : learnt;
            }
            const int action = isDone[seat] ? passing : static_cast<int>(m_random.weighted(odds));
            if (action != passing) {
                played[seat] |= bitOf(action);
                piles[seat].push_back(state.hands[seat][action]);
            }
            isDone[seat] = action == passing || played[seat] == wholeHand;
        }
        return piles;
    }

    Random m_random{1405};
    Networks m_networks;
    test::Learner<TacticsNetwork> m_tacticsLearner{m_networks.tactics, m_random};
    test::Learner<WorthNetwork> m_worthLearner{m_networks.worth, m_random};
    int m_step = 0;
    float m_priceOfVariety = 0;
};

} // namespace
} // namespace gavestan::unexploded_cow::duel

int main(int argc, char** argv) {
    return gavestan::test::train<gavestan::unexploded_cow::duel::DuelSelfPlay>(
        {argv, static_cast<std::size_t>(argc)},
        "Written by ../trainer/train_duel.cpp: the weights of the tactics, then of the worth.");
}
