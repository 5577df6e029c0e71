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
/// However noisy they are, two chances further apart than this would not look alike to anybody.
constexpr double widestLikeness = 0.05;
constexpr double leastEstimatedMistake = 0.03;
constexpr double leastExactMistake = 0.01;

} // namespace

bool Advice::isAsGoodAsBest(const Candidate& candidate) const {
    return costOf(candidate) <=
           (isExact ? roundingOfAnExactChance : std::min(widestLikeness, candidate.noise + finestEstimate));
}

int Advice::othersAsGood() const {
    return static_cast<int>(std::ranges::count_if(
               candidates, [this](const Candidate& candidate) { return isAsGoodAsBest(candidate); })) -
           1;
}

bool Advice::isMistake(const Candidate& candidate) const {
    return costOf(candidate) > (isExact ? leastExactMistake : candidate.noise + leastEstimatedMistake);
}

Advice estimated(std::vector<Candidate> candidates, const std::vector<std::vector<double>>& rounds) {
    const auto count = static_cast<double>(rounds.size());
    for (const std::vector<double>& round : rounds) {
        for (std::size_t candidate = 0; candidate < candidates.size(); ++candidate) {
            candidates[candidate].toWin += round[candidate] / count;
        }
    }
    const auto best = static_cast<std::size_t>(std::ranges::max_element(candidates, {}, &Candidate::toWin) -
                                               candidates.begin());
    for (std::size_t candidate = 0; candidate < candidates.size(); ++candidate) {
        double squares = 0;
        for (const std::vector<double>& round : rounds) {
            const double deviation =
                (round[best] - round[candidate]) - (candidates[best].toWin - candidates[candidate].toWin);
            squares += deviation * deviation;
        }
        candidates[candidate].noise = errorsInTheNoise * std::sqrt(squares / (count - 1) / count);
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::toWin);
    return {std::move(candidates)};
}

} // namespace gavestan
