#pragma once

#include "core/game/decision.h"
#include "core/unexploded_cow/duel/belief.h"

namespace gavestan::unexploded_cow::duel {

/// How freely a seat departs from the learnt tactics, to make the most of what it believes.
struct Daring {
    /// An action counts e times less for each of these that it costs in the chance to win.
    double costOfMixing = 0;
    /// Added to the odds that the tactics give each action.
    double looseness = 0;
};

/// How the seat to move plays its hand through the whole of this challenge, solved from the last card back.
class Response {
public:
    Response(const Snapshot& now, const Scene& scene, const Belief& belief, Daring daring);

    /// `now` is any turn of that seat in the same challenge.
    Decision<Move> decide(const Snapshot& now, Random& random) const;

    /// The chance to win the game by ending the challenge with this pile, whatever the rival does meanwhile.
    double chanceWith(const Cards& pile, const Snapshot& now) const;

private:
    void solve(PileMask played, PerEnding& values, Daring daring);

    const Hand* m_hand;
    Role m_role;
    Strategy m_strategy;
    Payoffs m_payoffs;
    /// The chance to win the game after each action.
    Strategy m_chances{};
};

/// Where the seat to move stands in its challenge.
struct Moment {
    const Hand* hand = nullptr;
    PileMask played = 0;
    int line = 0;

    static Moment of(const Snapshot& now);
    /// The action must be legal.
    Move moveOf(int action) const { return action == passing ? Move::Pass : play(hand->cards[action]); }
};

/// Two seats, and no weather, of which the tactics know nothing.
bool isADuel(const AnyView& view);
/// The expert's, in a duel.
Response expertsResponse(const View<UnexplodedCow>& view);

} // namespace gavestan::unexploded_cow::duel
