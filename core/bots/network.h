#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace gavestan {

/// Close to e^x for |x| under 100. `std::exp` rounds differently on each system, and plain arithmetic does
/// not.
constexpr double exponential(double x) {
    const double small = std::clamp(x, -100.0, 100.0) / 1024;
    double power = 1 + small + small * small / 2;
    for (int doubling = 0; doubling < 10; ++doubling) {
        power *= power;
    }
    return power;
}

inline constexpr float weightUnit = 1.0F / 1024;

/// A neural network with one hidden layer of rectified units. Sums are taken in a fixed order, so the same
/// weights give the same outputs everywhere.
template <std::size_t InputCount, std::size_t HiddenCount, std::size_t OutputCount>
struct Network {
    using Inputs = std::array<float, InputCount>;
    using Hidden = std::array<float, HiddenCount>;
    using Outputs = std::array<float, OutputCount>;

    static constexpr std::size_t firstLayerSize = InputCount * HiddenCount;
    static constexpr std::size_t weightCount = firstLayerSize + HiddenCount * OutputCount;

    /// A row for each input, then a row for each hidden unit. An input that is always 1 serves as the bias.
    std::vector<float> weights = std::vector<float>(weightCount);

    /// What each hidden unit is given, before it is rectified.
    Hidden sumsFor(const Inputs& inputs) const { return layer<HiddenCount>(inputs, weights); }

    Hidden hiddenFor(const Inputs& inputs) const {
        Hidden hidden = sumsFor(inputs);
        for (float& unit : hidden) {
            unit = std::max(unit, 0.0F);
        }
        return hidden;
    }

    /// Reads the weights from the start of a list of whole numbers of `weightUnit`.
    static Network stored(std::span<const std::int16_t> units) {
        Network network;
        std::ranges::transform(units.first(weightCount), network.weights.begin(),
                               [](std::int16_t weight) { return static_cast<float>(weight) * weightUnit; });
        return network;
    }

    Outputs operator()(const Inputs& inputs) const {
        return layer<OutputCount>(hiddenFor(inputs), std::span(weights).subspan(firstLayerSize));
    }

private:
    template <std::size_t Width>
    static std::array<float, Width> layer(std::span<const float> values, std::span<const float> rows) {
        std::array<float, Width> sums{};
        for (std::size_t row = 0; row < values.size(); ++row) {
            if (const float value = values[row]; value != 0) {
                for (std::size_t column = 0; column < Width; ++column) {
                    sums[column] += value * rows[row * Width + column];
                }
            }
        }
        return sums;
    }
};

} // namespace gavestan
