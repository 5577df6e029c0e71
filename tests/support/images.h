#pragma once

#include <QImage>

#include <algorithm>
#include <span>

namespace gavestan::test {

/// Alike but for the rounding of smooth edges.
inline bool lookAlike(const QImage& one, const QImage& other) {
    const auto bytesOf = [](const QImage& image) {
        return std::span(image.constBits(), static_cast<std::size_t>(image.sizeInBytes()));
    };
    return std::ranges::equal(bytesOf(one), bytesOf(other),
                              [](int first, int second) { return std::abs(first - second) < 8; });
}

} // namespace gavestan::test
