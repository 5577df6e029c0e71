#include "core/unexploded_cow/bots/habits.h"

namespace gavestan::unexploded_cow {
namespace {

constexpr double slips = 0.04;

/// Each size of pile is as likely as any other.
PerPlan aimlessOdds(const Plans& plans, int first) {
    std::array<int, handSize + 1> ofSize{};
    for (const Plan& plan : plans) {
        ++ofSize[plan.pile.size()];
    }
    PerPlan odds{};
    for (int plan = first; plan < plans.size(); ++plan) {
        odds[plan] = 1.0 / ((plans.back().pile.size() + 1 - first) * ofSize[plans[plan].pile.size()]);
    }
    return odds;
}

PerPlan certainty(std::ptrdiff_t plan) {
    PerPlan odds{};
    odds[static_cast<std::size_t>(plan)] = 1;
    return odds;
}

/// In the snow there are several piles of as many cards as are allowed.
PerPlan greedyOdds(const Plans& plans) {
    const auto isFull = [&](const Plan& plan) { return plan.pile.size() == plans.back().pile.size(); };
    const double share = 1 / static_cast<double>(std::ranges::count_if(plans, isFull));
    PerPlan odds{};
    std::ranges::transform(plans, odds.begin(), [&](const Plan& plan) { return isFull(plan) ? share : 0; });
    return odds;
}

PerPlan ruleOfThumbOdds(const Plans& plans, FuseLength feared, Weather weather) {
    const auto merit = [=](const Plan& plan) { return meritOf(plan, feared, weather); };
    return certainty(std::ranges::max_element(plans, {}, merit) - plans.begin());
}

} // namespace

/// In order of weight: it survives; its total, plus 4 for a Bomb that may blow up higher piles; it keeps a
/// Defuser that it does not need; it sheds weak cards, since hands refill for free.
int meritOf(const Plan& plan, FuseLength feared, Weather weather) {
    if (plan.pile.empty() || plan.isDoomed || (!plan.hasDefuser && feared && plan.total > *feared)) {
        return 0;
    }
    const bool wastesDefuser =
        plan.hasDefuser && (weather == Weather::Rain || plan.total <= fuseOf(Card::Bomb12, weather));
    return 16 * (plan.total + (plan.bomb ? 4 : 0)) + (wastesDefuser ? 0 : 8) + plan.pile.size();
}

Habits::Habits(const Scene& scene, Seat seat)
    : m_style(styleScores(scene, seat), seat == scene.leader),
      m_mustPlay(seat == scene.leader),
      m_today(scene.today()),
      m_feared(usualFuse(scene.rules, m_today)) {}

PerHabit<PerPlan> Habits::oddsOf(const Plans& plans) const {
    const PerPlan aimless = aimlessOdds(plans, m_mustPlay ? 1 : 0);
    const PerPlan bold = ruleOfThumbOdds(plans, std::nullopt, m_today);
    PerHabit<PerPlan> odds{bold, m_feared ? ruleOfThumbOdds(plans, m_feared, m_today) : bold,
                           m_style.oddsOf(plans), greedyOdds(plans), aimless};
    for (PerPlan& habit : odds) {
        for (std::size_t plan = 0; plan < habit.size(); ++plan) {
            habit[plan] += slips * (aimless[plan] - habit[plan]);
        }
    }
    return odds;
}

HabitOdds Habits::oddsOf(const Cards& pile, const Cards& kept) const {
    const Plans& plans = plansOf(joined(pile, kept), m_today);
    const auto isChosen = [&](const Plan& plan) { return std::ranges::is_permutation(plan.pile, pile); };
    const auto chosen = static_cast<std::size_t>(std::ranges::find_if(plans, isChosen) - plans.begin());
    HabitOdds odds{};
    std::ranges::transform(oddsOf(plans), odds.begin(), [&](const PerPlan& habit) { return habit[chosen]; });
    return odds;
}

} // namespace gavestan::unexploded_cow
