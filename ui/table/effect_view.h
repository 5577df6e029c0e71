#pragma once

#include "ui/kit/canvas.h"
#include "ui/presenter/step.h"

#include <QWidget>

namespace gavestan {

/// Draws a step's effect over the table: the lasso, a fizzing fuse, confetti.
class EffectView : public QWidget {
    Q_OBJECT

public:
    explicit EffectView(Canvas* canvas);

    /// `hand` holds the rope, `card` is what the effect is aimed at, and `share` runs from 0 to 1.
    void showEffect(Effect::Kind kind, QPointF hand, const QRectF& card, qreal share);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawRope(QPainter& painter) const;
    void drawSparks(QPainter& painter) const;
    void drawConfetti(QPainter& painter) const;

    Effect::Kind m_kind = Effect::Kind::None;
    QPointF m_hand;
    QRectF m_card;
    qreal m_share = 0;
};

} // namespace gavestan
