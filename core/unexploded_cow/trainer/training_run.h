#pragma once

#include "core/bots/network.h"

#include <cmath>
#include <fstream>
#include <iostream>
#include <string_view>

namespace gavestan::test {

/// All of a trainer's `main`: it lets `SelfPlay` learn, ever more gently, and writes the weights to the file
/// that the command line names. It is seeded and runs on one thread, so it always gives the same weights.
template <class SelfPlay>
int train(std::span<char*> commandLine, std::string_view heading) {
    if (commandLine.size() != 2) {
        std::cerr << "Usage: " << commandLine.front() << " FILE\n";
        return 2;
    }
    SelfPlay selfPlay;
    for (int step = 0; step < SelfPlay::steps; ++step) {
        const double rest = 1 - static_cast<double>(step) / SelfPlay::steps;
        selfPlay.learn(0.002 * rest * rest + 0.00002);
        if (step % (SelfPlay::steps / 20) == 0) {
            std::cout << 100 * step / SelfPlay::steps << "%\n" << std::flush;
        }
    }

    std::ofstream file(commandLine.back(), std::ios::binary);
    file << "// " << heading;
    for (int count = 0; const std::vector<float>& weights : selfPlay.weights()) {
        for (const float weight : weights) {
            file << (count++ % 24 == 0 ? "\n" : "") << std::lround(weight / weightUnit) << ',';
        }
    }
    if (!(file << '\n' << std::flush)) {
        std::cerr << commandLine.back() << ": The file cannot be written.\n";
        return 1;
    }
    return 0;
}

} // namespace gavestan::test
