#pragma once

#include "ui/kit/cached_drawing.h"

#include <QImage>
#include <QScreen>

#include <algorithm>
#include <span>

namespace gavestan::test {

/// Alike but for the rounding of smooth edges.
inline bool lookAlike(const QImage& one, const QImage& other) {
    if (one.size() != other.size()) {
        return false;
    }
    const auto rowOf = [](const QImage& image, int y) {
        return std::span(image.constScanLine(y), static_cast<std::size_t>(image.bytesPerLine()));
    };
    int unlike = 0;
    for (int y = 0; y < one.height(); ++y) {
        const auto first = rowOf(one, y);
        const auto second = rowOf(other, y);
        // The plain comparison is many times quicker, and settles most rows.
        const bool isSame = QByteArrayView(first) == QByteArrayView(second);
        for (std::size_t byte = 0; !isSame && byte < first.size(); ++byte) {
            unlike += std::abs(first[byte] - second[byte]) < 8 ? 0 : 1;
        }
    }
    constexpr int aFewPixels = 12; // where a clip has cut through an edge
    return unlike <= aFewPixels;
}

/// What the window has painted, piece by piece. `QWidget::grab` would paint it all afresh.
inline QImage shownIn(QWidget& window) {
    return window.screen()->grabWindow(window.winId()).toImage().convertToFormat(QImage::Format_RGB32);
}

/// Whatever no widget paints is left in a colour that the game does not have.
inline QImage paintedAfresh(QWidget& window) {
    for (CachedDrawing* drawing : window.findChildren<CachedDrawing*>()) {
        drawing->redraw();
    }
    QImage image(window.size(), QImage::Format_RGB32);
    image.fill(Qt::magenta);
    window.render(&image, {}, {}, QWidget::DrawChildren);
    return image;
}

} // namespace gavestan::test
