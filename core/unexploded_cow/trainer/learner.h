#pragma once

#include "core/bots/network.h"
#include "core/game/random.h"

#include <cmath>
#include <numeric>
#include <vector>

namespace gavestan::test {

/// Improves a `Network` by gradient ascent, with Adam's step sizes.
template <class Net>
class Learner {
public:
    /// Goes on from the weights that the network has.
    explicit Learner(Net& network) : m_network(network) { turnLastLayer(); }

    /// Gives the network small random weights to start from.
    Learner(Net& network, Random& random) : m_network(network) {
        for (std::size_t weight = 0; weight < Net::weightCount; ++weight) {
            const double spread = weight < Net::firstLayerSize ? 0.5 : 0.05;
            network.weights[weight] = static_cast<float>(spread * (random.fraction() - 0.5));
        }
        turnLastLayer();
    }

    /// Notes that, for these inputs, each output should rise by so much.
    void wish(const typename Net::Inputs& inputs, const typename Net::Outputs& rises) {
        const typename Net::Hidden hidden = m_network.hiddenFor(inputs);
        typename Net::Hidden hiddenRises{};
        for (std::size_t output = 0; output < rises.size(); ++output) {
            if (rises[output] != 0) {
                addTimes(hiddenRises, m_lastLayer[output], rises[output]);
            }
        }
        for (std::size_t unit = 0; unit < hidden.size(); ++unit) {
            if (hidden[unit] > 0) {
                addTimes(std::span(m_gradient).subspan(Net::firstLayerSize + unit * rises.size()), rises,
                         hidden[unit]);
            } else {
                hiddenRises[unit] = 0;
            }
        }
        for (std::size_t input = 0; input < inputs.size(); ++input) {
            if (inputs[input] != 0) {
                addTimes(std::span(m_gradient).subspan(input * hidden.size()), hiddenRises, inputs[input]);
            }
        }
    }

    /// Acts on the wishes since the last step. A weight moves by about `rate` at most.
    void step(double rate) {
        m_warmth += 0.002 * (1 - m_warmth);
        for (std::size_t weight = 0; weight < Net::weightCount; ++weight) {
            const double slope = std::exchange(m_gradient[weight], 0);
            m_mean[weight] += 0.1 * (slope - m_mean[weight]);
            m_meanSquare[weight] += 0.002 * (slope * slope - m_meanSquare[weight]);
            const double size = std::sqrt(m_meanSquare[weight] / m_warmth) + 1e-6;
            m_network.weights[weight] += static_cast<float>(rate * m_mean[weight] / size);
        }
        turnLastLayer();
    }

private:
    template <std::size_t Count>
    static void addTimes(std::span<float> sums, const std::array<float, Count>& values, float factor) {
        for (std::size_t place = 0; place < Count; ++place) {
            sums[place] += factor * values[place];
        }
    }

    void turnLastLayer() {
        for (std::size_t weight = 0; weight < Net::weightCount - Net::firstLayerSize; ++weight) {
            m_lastLayer[weight % m_lastLayer.size()][weight / m_lastLayer.size()] =
                m_network.weights[Net::firstLayerSize + weight];
        }
    }

    Net& m_network;
    /// A copy with a row for each output, which is the way that wishes pass through it.
    std::array<typename Net::Hidden, std::tuple_size_v<typename Net::Outputs>> m_lastLayer{};
    std::vector<float> m_gradient = std::vector<float>(Net::weightCount);
    std::vector<double> m_mean = std::vector<double>(Net::weightCount);
    std::vector<double> m_meanSquare = std::vector<double>(Net::weightCount);
    /// How much of its history `m_meanSquare` has, since it starts from nothing.
    double m_warmth = 0;
};

} // namespace gavestan::test
