#include "ui/shell/goals_button.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"

namespace gavestan {
namespace {

constexpr qreal goalWidth = 66;

void drawGoalChip(QPainter& painter, const MatLayout& at, const GoalStanding& goal) {
    const bool isMet = goal.state == GoalStanding::State::Met;
    const QRectF picture = at(3, 3, at.height() - 6, at.height() - 6);
    fillRounded(painter, at.mat, 12, isMet ? colour::litMat : colour::barButton,
                isMet ? QPen(colour::saffron, 2.5) : QPen(Qt::NoPen));
    if (goal.art.isEmpty()) {
        drawScoreStar(painter, picture, goal.number);
    } else {
        drawArtWithin(painter, picture, goal.art);
    }
    if (goal.state == GoalStanding::State::Lost) {
        drawStrike(painter, at.mat);
    } else {
        drawArt(painter, at(at.width() - 27, at.height() / 2 - 12, 24, 24), isMet ? "star" : "star-empty");
    }
}

} // namespace

GoalsButton::GoalsButton(Canvas* bar) : Pressable(bar) {
    setObjectName("goals");
    setLabel(Tr::phrase("Goals"));
    setDescription([this] {
        QStringList goals;
        for (const GoalStanding& goal : m_goals) {
            goals.append(Tr::tr("%1: %2").arg(goal.words(), goal.stateInWords()));
        }
        return goals.join(Tr::tr("; "));
    });
    hide();
}

void GoalsButton::setGoals(const GoalStandings& goals) {
    const auto looks = [](const GoalStanding& goal) { return std::tie(goal.art, goal.number, goal.state); };
    if (!std::ranges::equal(std::exchange(m_goals, goals), goals, {}, looks, looks)) {
        update();
    }
    setUsable(!goals.empty());
    setVisible(!goals.empty());
}

qreal GoalsButton::barWidth() const {
    return goalWidth * static_cast<qreal>(m_goals.size());
}

void GoalsButton::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const MatLayout at{painter.bounds(), layoutDirection()};
    const qreal step = at.width() / static_cast<qreal>(m_goals.size());
    for (qreal start = 2; const GoalStanding& goal : m_goals) {
        drawGoalChip(painter,
                     {at(std::exchange(start, start + step), 3, step - 4, at.height() - 6), at.direction},
                     goal);
    }
    if (showsFocus()) {
        drawFocusRing(painter, grown(at.mat, -3), 12);
    }
}

} // namespace gavestan
