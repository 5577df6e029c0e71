// gavestan-hint-fit GAME prints that game's corrections.inc. Run it through tests/tools/bots.

#include "tests/support/both_rules.h"
#include "tests/support/hinted_games.h"

#include <cmath>
#include <iomanip>
#include <iostream>

namespace gavestan::test {
namespace {

/// Logistic regression, one number at a time. A slight pull toward no correction settles what the games leave
/// open.
Correction fitted(std::vector<Hinted> hints) {
    std::erase_if(hints, [](const Hinted& hint) { return hint.toWin <= 0 || hint.toWin >= 1; });
    Correction fit;
    const auto improve = [&](double Correction::* number, const auto& inputOf) {
        constexpr double pull = 5;
        double gradient = pull * (Correction().*number - fit.*number);
        double curvature = pull;
        for (const Hinted& hint : hints) {
            const double chance = fit.appliedTo(hint.toWin, hint.rivals);
            gradient += (hint.outcome - chance) * inputOf(hint);
            curvature += inputOf(hint) * inputOf(hint) / 4;
        }
        fit.*number += gradient / curvature;
    };
    for (int round = 0; round < 1500; ++round) {
        improve(&Correction::slope,
                [](const Hinted& hint) { return std::log(hint.toWin / (1 - hint.toWin)); });
        improve(&Correction::shift, [](const Hinted&) { return 1.0; });
        improve(&Correction::shiftForEachRival, [](const Hinted& hint) { return 1.0 * hint.rivals; });
    }
    return fit;
}

void printCorrections(const GameKind& kind) {
    std::cout << std::fixed << std::setprecision(2) << std::unitbuf
              << "// Written by `tests/tools/bots hint-fit`.\n";
    for (const TableKind table : allTableKinds) {
        std::vector<Strength> levels{Strength(Rung{0}), Level::Easy, Level::Medium, Level::Hard};
        if (table == TableKind::Sides) { // at the other tables, the search is calibrated among experts
            levels.emplace_back(Level::Expert);
        }
        std::cout << "{{";
        for (const Strength rivals : levels) {
            const Correction fit = fitted(HintedGames{
                .kind = &kind, .table = table, .rivals = {rivals}, .isCoachTold = false, .count = 800}
                                              .hints());
            std::cout << '{' << fit.slope << ", " << fit.shift << ", " << fit.shiftForEachRival << "},";
        }
        std::cout << "}},\n";
    }
}

} // namespace
} // namespace gavestan::test

int main(int argc, char** argv) try {
    using namespace gavestan;
    test::registerBothRules();
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    const GameKind* kind = argc == 2 ? findGame(arguments[1]) : nullptr;
    if (kind == nullptr) {
        throw std::runtime_error("Usage: gavestan-hint-fit GAME");
    }
    test::printCorrections(*kind);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
