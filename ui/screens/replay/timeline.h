#pragma once

#include "ui/kit/canvas.h"

#include <QAbstractSlider>

namespace gavestan {

/// A slider over the moves of a game. Time runs from left to right in every language, as in any player.
class Timeline : public QAbstractSlider {
    Q_OBJECT

public:
    explicit Timeline(Canvas* canvas);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace gavestan
