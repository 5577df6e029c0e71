#pragma once

#include "ui/kit/pressable.h"
#include "ui/present/goal_standing.h"

namespace gavestan {

/// A picture for each of a game's goals, which lights up when it is met.
class GoalsButton : public Pressable {
public:
    explicit GoalsButton(Canvas* bar);

    /// With none, it hides.
    void setGoals(const GoalStandings& goals);
    qreal barWidth() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    GoalStandings m_goals;
};

} // namespace gavestan
