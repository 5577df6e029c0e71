#pragma once

#include "tests/support/journey_play.h"
#include "tests/support/many_games.h"

#include <iostream>

namespace gavestan::test {

/// Deals on which all of the stop's goals can be met. Each has a range of numbers to itself, so none comes
/// twice.
inline std::vector<int> fairDeals(const Stop& stop, int count) {
    constexpr int mostDealsOfAStop = 200;
    constexpr int numbersOfAPlace = 1000;
    return playMany(count, [&](int place) {
        const int first =
            (static_cast<int>(stop.number) * mostDealsOfAStop + (stop.companySize - 1) * count + place) *
            numbersOfAPlace;
        for (int deal = first; deal < first + numbersOfAPlace; ++deal) {
            if (allowsEveryGoal(stop, deal, place)) {
                return deal;
            }
        }
        throw std::runtime_error("no deal allows every goal of: " + stop.idea().toStdString());
    });
}

/// As a list in C++.
inline void printNumbers(const std::vector<int>& numbers) {
    constexpr std::size_t inALine = 12;
    std::cout << '{';
    for (std::size_t printed = 0; const int number : numbers) {
        std::cout << (printed++ % inALine == 0 && numbers.size() > inALine ? "\n" : " ") << number << ',';
    }
    std::cout << '}';
}

} // namespace gavestan::test
