#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <numeric>
#include <span>
#include <utility>

namespace gavestan {

/// SplitMix64, with a range reduction and a shuffle of our own: the standard distributions and
/// `std::shuffle` differ between compilers, and a deal number must give the same cards everywhere.
class Random {
public:
    /// Different lists of keys give unrelated streams.
    constexpr Random(std::initializer_list<std::uint64_t> keys) {
        for (const std::uint64_t key : keys) {
            m_state = next() ^ key;
        }
        m_state = next();
    }

    constexpr std::uint64_t next() {
        m_state += 0x9E3779B97F4A7C15U;
        std::uint64_t mixed = m_state;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return mixed ^ (mixed >> 31U);
    }

    /// A number from 0 to `bound` - 1. With 64 bits to reduce, the bias is under 2^-33.
    constexpr int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }

    /// For search: as `below`, without its slow division, but with other numbers, and only for a small bound.
    constexpr int quicklyBelow(int bound) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }

    constexpr bool oneIn(int chances) { return below(chances) == 0; }

    /// At least 0 and under 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    /// A place in `weights`, each as likely as its weight. One of them must be above 0.
    template <class Weights>
    constexpr std::size_t weighted(const Weights& weights) {
        double rest = fraction() * std::accumulate(weights.begin(), weights.end(), 0.0);
        std::size_t chosen = 0;
        for (std::size_t place = 0; const double weight : weights) {
            if (weight > 0 && rest >= 0) {
                chosen = place;
            }
            rest -= weight;
            ++place;
        }
        return chosen;
    }

    template <class List>
    constexpr auto pick(const List& items) {
        return *(items.begin() + below(static_cast<int>(items.size())));
    }

    template <class T>
    constexpr void shuffle(std::span<T> items) {
        for (std::size_t count = items.size(); count > 1; --count) {
            std::swap(items[count - 1], items[static_cast<std::size_t>(below(static_cast<int>(count)))]);
        }
    }

private:
    std::uint64_t m_state = 0;
};

} // namespace gavestan
