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
        odds[plan] = 1.0 / ((handSize + 1 - first) * ofSize[plans[plan].pile.size()]);
    }
    return odds;
}

PerPlan certainty(std::ptrdiff_t plan) {
    PerPlan odds{};
    odds[static_cast<std::size_t>(plan)] = 1;
    return odds;
}

PerPlan ruleOfThumbOdds(const Plans& plans, std::optional<Card> feared) {
    const auto merit = [feared](const Plan& plan) { return meritOf(plan, feared); };
    return certainty(std::ranges::max_element(plans, {}, merit) - plans.begin());
}

} // namespace

/// In order of weight: it survives; its total, plus 4 for a Bomb that may blow up higher piles; it keeps a
/// Defuser that it does not need; it sheds weak cards, since hands refill for free.
int meritOf(const Plan& plan, std::optional<Card> feared) {
    const auto isOver = [&](std::optional<Card> bomb) { return bomb && plan.total > fuseOf(*bomb); };
    if (plan.pile.empty() || (!plan.hasDefuser && (isOver(plan.bomb) || isOver(feared)))) {
        return 0;
    }
    const bool wastesDefuser = plan.hasDefuser && !isOver(Card::Bomb12);
    return 16 * (plan.total + (plan.bomb ? 4 : 0)) + (wastesDefuser ? 0 : 8) + plan.pile.size();
}

Habits::Habits(const Scene& scene, Seat seat)
    : m_style(learntInstinct().style(styleInputs(scene, seat)), seat == scene.leader),
      m_mustPlay(seat == scene.leader),
      m_hasBombs(scene.rules.specials) {}

PerHabit<PerPlan> Habits::oddsOf(const Plans& plans) const {
    const PerPlan aimless = aimlessOdds(plans, m_mustPlay ? 1 : 0);
    const PerPlan bold = ruleOfThumbOdds(plans, std::nullopt);
    PerHabit<PerPlan> odds{bold, m_hasBombs ? ruleOfThumbOdds(plans, usualBomb) : bold, m_style.oddsOf(plans),
                           certainty(plans.size() - 1), aimless};
    for (PerPlan& habit : odds) {
        for (std::size_t plan = 0; plan < habit.size(); ++plan) {
            habit[plan] += slips * (aimless[plan] - habit[plan]);
        }
    }
    return odds;
}

HabitOdds Habits::oddsOf(const Cards& pile, const Cards& kept) const {
    const Plans& plans = plansOf(joined(pile, kept));
    const auto isChosen = [&](const Plan& plan) { return std::ranges::is_permutation(plan.pile, pile); };
    const auto chosen = static_cast<std::size_t>(std::ranges::find_if(plans, isChosen) - plans.begin());
    HabitOdds odds{};
    std::ranges::transform(oddsOf(plans), odds.begin(), [&](const PerPlan& habit) { return habit[chosen]; });
    return odds;
}

} // namespace gavestan::unexploded_cow
