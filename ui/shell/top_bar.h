#pragma once

#include "ui/kit/button.h"
#include "ui/kit/cached_drawing.h"
#include "ui/shell/actions.h"
#include "ui/shell/goals_button.h"

namespace gavestan {

/// The strip above every screen: the way back and a title at one end, and the menu and a few commands at the
/// other.
class TopBar : public Canvas {
    Q_OBJECT

public:
    TopBar(const Actions& actions, QWidget* parent);

    void setTitle(const Phrase& title);
    void setColour(const QColor& colour);
    void setGoals(const GoalStandings& goals);

protected:
    void paintEvent(QPaintEvent* event) override;
    void arrange() override;
    void changeEvent(QEvent* event) override;

private:
    Button* addButton(Action& action);

    Phrase m_title;
    QColor m_colour = colour::bar;
    QList<Button*> m_startButtons;
    CachedDrawing* m_titleLabel;
    GoalsButton* m_goals = new GoalsButton(this);
    /// These buttons line up from the far end of the bar inward.
    QList<Button*> m_endButtons;
};

} // namespace gavestan
