#pragma once

#include <QRectF>

#include <algorithm>

namespace gavestan {

// Everything is placed and drawn in design pixels, which are real ones in a window of 1280x720. Another
// window is scaled until it has at least the room of one of two shapes, and screens lay themselves out on
// what that leaves.

inline constexpr QSizeF designSize(1280, 720);
inline constexpr qreal barHeight = 48;
inline constexpr QRectF belowTheBar(0, barHeight, designSize.width(), designSize.height() - barHeight);
/// Between one mat or panel and the next.
inline constexpr qreal designGap = 14;

inline constexpr QSizeF leastLandscape(1024, 720);
inline constexpr QSizeF leastPortrait(768, 1300);

/// Real pixels to a design pixel. `above` is how much of the design lies above `pixels`.
constexpr qreal designScale(QSizeF pixels, qreal above = 0) {
    const auto toFit = [&](QSizeF least) {
        return std::min(pixels.width() / least.width(), pixels.height() / (least.height() - above));
    };
    return std::max({0.01, toFit(leastLandscape), toFit(leastPortrait)});
}

/// What a screen of this size, under the bar, has to lay itself out on.
inline QRectF screenFrame(QSize size) {
    const QSizeF pixels = size.expandedTo({16, 9});
    return {QPointF(0, barHeight), pixels / designScale(pixels, barHeight)};
}

constexpr bool isPortrait(const QRectF& frame) {
    return frame.bottom() > leastPortrait.height() - 2;
}

/// The part of a screen's frame that is inside the carpet's border and margins. It is never wider than 21:9.
constexpr QRectF playArea(const QRectF& frame) {
    const qreal margin = std::max(frame.width() < 1200 ? 36.0 : 44.0, (frame.width() - 1600) / 2);
    return frame.adjusted(margin, 36, -margin, -36);
}

/// Places the contents of a mat or a panel, measured from the side where reading starts.
struct MatLayout {
    QRectF mat;
    Qt::LayoutDirection direction = Qt::LeftToRight;

    QRectF operator()(qreal x, qreal y, qreal across, qreal down) const {
        const qreal left = direction == Qt::RightToLeft ? mat.right() - x - across : mat.left() + x;
        return {left, mat.top() + y, across, down};
    }
    qreal width() const { return mat.width(); }
    qreal height() const { return mat.height(); }
};

/// Cuts a strip off the bottom of `area`, and the gap above it.
constexpr QRectF takeBottom(QRectF& area, qreal height, qreal gap = designGap) {
    const QRectF strip(area.left(), area.bottom() - height, area.width(), height);
    area.setBottom(strip.top() - gap);
    return strip;
}

constexpr QRectF takeTop(QRectF& area, qreal height, qreal gap = designGap) {
    const QRectF strip(area.left(), area.top(), area.width(), height);
    area.setTop(strip.bottom() + gap);
    return strip;
}

/// A rectangle of this size in the middle of `area`, or all of `area` where that is smaller.
inline QRectF middleOf(const QRectF& area, QSizeF size) {
    QRectF middle({}, size.boundedTo(area.size()));
    middle.moveCenter(area.center());
    return middle;
}

} // namespace gavestan
