#pragma once

#include "core/unexploded_cow/bots/habits.h"
#include "core/unexploded_cow/bots/memory.h"
#include "core/unexploded_cow/duel/payoffs.h"

namespace gavestan::unexploded_cow::duel {

/// How likely a rival is to have each of the habits and, last of all, to follow the tactics.
using KindOdds = std::array<double, allHabits.size() + 1>;

/// What is expected of a rival before it has played.
struct RivalModel {
    const TacticsNetwork* tactics = nullptr;
    KindOdds odds{};
};

/// The odds of every hand that the rival may hold, and of how it plays, by Bayes' rule from all its piles.
class Belief {
public:
    /// As it stood when this challenge began.
    Belief(const Memory& memory, Seat rival, const RivalModel& model);

    double oddsOfTactics() const { return m_oddsOfTactics; }
    /// For a hand of the other seat.
    Payoffs payoffsOf(const Hand& hand, const WorthNetwork& network) const;

private:
    struct Holding {
        const Hand* hand = nullptr;
        KindOdds odds{};
    };

    Scene m_scene;
    Seat m_rival;
    RivalModel m_model;
    /// All of their odds add up to 1.
    std::vector<Holding> m_holdings;
    double m_oddsOfTactics = 0;
};

} // namespace gavestan::unexploded_cow::duel
