#pragma once

#include <algorithm>
#include <array>

namespace gavestan {

/// How often a search's estimate of 0, of each tenth and of 1 really came true, among experts.
/// `tests/tools/bots coach` checks it, on other games than it was measured on.
using CameTrue = std::array<double, 11>;

constexpr double calibrated(double estimate, const CameTrue& cameTrue) {
    const double tenths = estimate * 10;
    const std::size_t below = std::min(static_cast<std::size_t>(tenths), cameTrue.size() - 2);
    return cameTrue[below] + (cameTrue[below + 1] - cameTrue[below]) * (tenths - static_cast<double>(below));
}

} // namespace gavestan
