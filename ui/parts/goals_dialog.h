#pragma once

#include "ui/kit/dialog.h"
#include "ui/present/goal_standing.h"

namespace gavestan {

/// The goals of the game on the table, in words.
class GoalsDialog : public Dialog {
public:
    GoalsDialog(const GoalStandings& goals, QWidget* parent);
};

} // namespace gavestan
