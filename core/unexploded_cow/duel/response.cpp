#include "core/unexploded_cow/duel/response.h"

#include "core/unexploded_cow/duel/tactics.h"

namespace gavestan::unexploded_cow::duel {
namespace {

constexpr KindOdds strangersKinds{0.04, 0.04, 0.08, 0.13, 0.04, 0.67};

/// Against a good player it keeps near the tactics, which are hard to read.
constexpr Daring wary{.costOfMixing = 0.005, .looseness = 0};
/// Against one with a plain habit it goes for the best reply.
constexpr Daring sure{.costOfMixing = 0.001, .looseness = 1};

} // namespace

Moment Moment::of(const Snapshot& now) {
    const Cards pile = knownCards(now.piles[now.turn]);
    const Hand& hand = handOf(joined(pile, knownCards(now.hands[now.turn])));
    const Seat rival = nextSeat(now.turn, 2);
    const Role role = now.turn == now.leader ? Role::Leader : Role::Follower;
    return {&hand, hand.splitWith(pile),
            now.herders[rival].passed ? lineAgainst(now.piles[rival].size(), role) : 0};
}

Response::Response(const Snapshot& now, const Scene& scene, const Belief& belief, Daring daring)
    : m_hand(Moment::of(now).hand),
      m_role(roleOf(now.turn, scene)),
      m_strategy(Tactics(learntNetworks().tactics, scene, now.turn).strategyFor(*m_hand)),
      m_payoffs(belief.payoffsOf(*m_hand, learntNetworks().worth)) {
    PerEnding values{};
    for (int line = 0; line < lineCount; ++line) {
        values[wholeHand][line] = m_payoffs.gain(wholeHand, line);
    }
    for (PileMask played = wholeHand; played-- > 0;) {
        solve(played, values, daring);
    }
}

/// `values` has those of the longer piles, and is given this one's. Lines that look alike get the same odds.
void Response::solve(PileMask played, PerEnding& values, Daring daring) {
    const auto gainOf = [&](int action, int line) {
        return action == passing ? m_payoffs.gain(played, line) : values[played | bitOf(action)][line];
    };
    FixedList<int, handSize + 1> actions;
    for (int action = 0; action <= passing; ++action) {
        if (isLegal(action, played, m_role)) {
            actions.push_back(action);
        }
    }
    for (int line = 0; line < lineCount; ++line) {
        PerAction<double> chances{};
        double odds = std::numeric_limits<double>::min();
        for (int alike = 0; alike < lineCount; ++alike) {
            if (lineAsSeen(alike, sizeOf(played)) == lineAsSeen(line, sizeOf(played))) {
                odds += m_payoffs.odds(played, alike);
                for (const int action : actions) {
                    chances[action] += gainOf(action, alike);
                }
            }
        }
        const double best = std::ranges::max(chances);
        PerAction<double> appeals{};
        for (const int action : actions) {
            appeals[action] = (m_strategy[played][action][line] + daring.looseness) *
                              exponential((chances[action] - best) / odds / daring.costOfMixing);
        }
        const double sum = std::accumulate(appeals.begin(), appeals.end(), 0.0);
        float value = 0;
        for (const int action : actions) {
            m_chances[played][action][line] = static_cast<float>(std::min(1.0, chances[action] / odds));
            m_strategy[played][action][line] = static_cast<float>(appeals[action] / sum);
            value += m_strategy[played][action][line] * gainOf(action, line);
        }
        values[played][line] = value;
    }
}

Decision<Move> Response::decide(const Snapshot& now, Random& random) const {
    const Moment moment = Moment::of(now);
    Decision<Move> decision;
    PerAction<double> odds{};
    for (int action = 0; action <= passing; ++action) {
        if (!isLegal(action, moment.played, m_role)) {
            continue;
        }
        odds[action] = m_strategy[moment.played][action][moment.line];
        if (decision.chances.empty() || decision.chances.back().move != moment.moveOf(action)) {
            decision.chances.push_back(
                {moment.moveOf(action), m_chances[moment.played][action][moment.line]});
        }
    }
    decision.move = moment.moveOf(static_cast<int>(random.weighted(odds)));
    return decision;
}

double Response::chanceWith(const Cards& pile, const Snapshot& now) const {
    const Moment moment = Moment::of(now);
    const PileMask ending = m_hand->splitWith(pile);
    double gain = 0;
    double odds = std::numeric_limits<double>::min();
    for (int line = 0; line < lineCount; ++line) {
        if (lineAsSeen(line, sizeOf(moment.played)) == lineAsSeen(moment.line, sizeOf(moment.played))) {
            gain += m_payoffs.gain(ending, line);
            odds += m_payoffs.odds(ending, line);
        }
    }
    return std::min(1.0, gain / odds);
}

bool isADuel(const AnyView& view) {
    return view.seatCount == 2 && view.week.empty();
}

Response expertsResponse(const View<UnexplodedCow>& view) {
    const Memory memory = recall(view);
    const Belief belief(memory, nextSeat(view.now.turn, 2), {&learntNetworks().tactics, strangersKinds});
    const double oddsOfAHabit = 1 - belief.oddsOfTactics();
    const double sureness = oddsOfAHabit * oddsOfAHabit * oddsOfAHabit * oddsOfAHabit;
    return {
        view.now,
        memory.scene,
        belief,
        {wary.costOfMixing + sureness * (sure.costOfMixing - wary.costOfMixing), sureness * sure.looseness}};
}

} // namespace gavestan::unexploded_cow::duel
