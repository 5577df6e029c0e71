#pragma once

#include "ui/kit/canvas.h"

#include <QVariantAnimation>

namespace gavestan {

/// Rings what is to be touched, and taps on it. Clicks go through.
class PointingHand : public QWidget {
    Q_OBJECT

public:
    explicit PointingHand(Canvas* canvas);

    /// `targets` are anywhere on the same screen, and get one ring.
    void pointAt(const QList<QWidget*>& targets);
    /// Where it points, in the canvas's design pixels.
    QRectF target() const { return m_target; }
    QRectF handPlace() const;
    void setStill(bool isStill);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QVariantAnimation m_tapping;
    QRectF m_target;
    bool m_isStill = false;
};

} // namespace gavestan
