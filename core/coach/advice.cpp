#include "core/coach/advice.h"

#include <algorithm>
#include <cmath>

namespace gavestan {
namespace {

constexpr double roundingOfAnExactChance = 1e-9;
/// With eight rounds, chance alone goes past this many standard errors about once in a hundred.
constexpr double errorsInTheNoise = 3;
/// No number of samples makes an estimate finer than the guesses about rivals that it rests on.
constexpr double finestEstimate = 0.005;
constexpr double leastEstimatedMistake = 0.03;
constexpr double leastExactMistake = 0.01;

} // namespace

bool Advice::isLevel(const Option& option) const {
    return costOf(option) <= (isExact ? roundingOfAnExactChance : option.noise + finestEstimate);
}

int Advice::levelOptions() const {
    return static_cast<int>(
               std::ranges::count_if(options, [this](const Option& option) { return isLevel(option); })) -
           1;
}

bool Advice::isMistake(const Option& option) const {
    return costOf(option) > (isExact ? leastExactMistake : option.noise + leastEstimatedMistake);
}

Advice estimated(std::vector<Option> options, const std::vector<std::vector<double>>& rounds) {
    const auto count = static_cast<double>(rounds.size());
    for (const std::vector<double>& round : rounds) {
        for (std::size_t option = 0; option < options.size(); ++option) {
            options[option].toWin += round[option] / count;
        }
    }
    const auto best =
        static_cast<std::size_t>(std::ranges::max_element(options, {}, &Option::toWin) - options.begin());
    for (std::size_t option = 0; option < options.size(); ++option) {
        double squares = 0;
        for (const std::vector<double>& round : rounds) {
            const double deviation =
                (round[best] - round[option]) - (options[best].toWin - options[option].toWin);
            squares += deviation * deviation;
        }
        options[option].noise = errorsInTheNoise * std::sqrt(squares / (count - 1) / count);
    }
    std::ranges::stable_sort(options, std::greater(), &Option::toWin);
    return {std::move(options)};
}

} // namespace gavestan
