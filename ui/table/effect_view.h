#pragma once

#include "ui/kit/plain_drawing.h"
#include "ui/table/skin.h"

namespace gavestan {

/// Draws over the table for the length of a step: one of the game's effects, or confetti.
class EffectView : public PlainDrawing {
    Q_OBJECT

public:
    explicit EffectView(Canvas* canvas);

    void showEffect(const Skin& skin, const EffectFrame& frame);
    /// `share` runs from 0 to 1.
    void showConfetti(qreal share);

private:
    void showDrawing(const QRectF& reach, std::function<void(QPainter&)> drawing);

    std::function<void(QPainter&)> m_frame;
};

} // namespace gavestan
