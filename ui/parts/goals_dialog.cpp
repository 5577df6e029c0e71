#include "ui/parts/goals_dialog.h"

#include "ui/parts/host_card.h"

namespace gavestan {

GoalsDialog::GoalsDialog(const GoalStandings& goals, QWidget* parent)
    : Dialog(Tr::phrase("Goals"), 760, parent) {
    QList<QWidget*> rows;
    for (const GoalStanding& goal : goals) {
        HostCard::Row row{goal.art, goal.number, goal.words,
                          goal.state == GoalStanding::State::Met ? HostCard::Star::Earned
                                                                 : HostCard::Star::Empty};
        if (goal.state == GoalStanding::State::Lost) {
            row.words = [goal] { return Tr::tr("%1: %2").arg(goal.words(), goal.stateInWords()); };
            row.star = HostCard::Star::NotOffered;
        }
        rows.append(makeGoalRow(row, this));
    }
    setBody([rows](qreal /*width*/) { return lay::grid(lay::strips(rows, 110), 1); });
    addButtonRow({ok()});
}

} // namespace gavestan
