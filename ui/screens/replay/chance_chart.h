#pragma once

#include "core/coach/review.h"
#include "ui/kit/canvas.h"
#include "ui/words/player_wording.h"

#include <QAbstractSlider>

namespace gavestan {

/// Each seat's chance to win through a game. Its value is the point that the legend reads out.
class ChanceChart : public QAbstractSlider {
    Q_OBJECT

public:
    ChanceChart(std::vector<Review::Point> points, Players players, Canvas* canvas);

    /// Where a point's column is, in this widget's pixels.
    QPoint pixelOf(int point) const;

signals:
    void chosen(std::size_t position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const;
    QPointF placeOf(int point, double chance) const;
    const Review::Point& pointAt(int point) const { return m_points.at(static_cast<std::size_t>(point)); }
    void drawLines(QPainter& painter) const;
    void drawLegend(QPainter& painter, const QRectF& place) const;
    void describe();

    std::vector<Review::Point> m_points;
    Players m_players;
};

} // namespace gavestan
