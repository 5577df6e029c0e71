#pragma once

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <numeric>
#include <thread>
#include <vector>

// What the benchmarks of the bots share.
namespace gavestan::test {

/// The results of `play` for each number from 0, worked out on all cores.
template <class Play>
auto playMany(int count, const Play& play) {
    std::vector<decltype(play(0))> results(static_cast<std::size_t>(count));
    std::atomic<int> next = 0;
    std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            for (int number = next++; number < count; number = next++) {
                results[static_cast<std::size_t>(number)] = play(number);
            }
        });
    }
    std::ranges::for_each(workers, &std::future<void>::get);
    return results;
}

struct Mean {
    double value = 0;
    /// 1.96 standard errors.
    double ci95 = 0;
};

inline Mean meanOf(const std::vector<double>& samples) {
    const auto count = static_cast<double>(samples.size());
    const double mean = std::accumulate(samples.begin(), samples.end(), 0.0) / count;
    const double meanSquare =
        std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) / count;
    return {mean, 1.96 * std::sqrt(std::max(0.0, meanSquare - mean * mean) / count)};
}

} // namespace gavestan::test
