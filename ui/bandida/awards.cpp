#include "ui/bandida/awards.h"

#include "ui/bandida/pieces.h"

namespace gavestan::bandida {
namespace {

/// Adds up what each theft was worth to the seat that got the cow.
PerSeat<int> overThefts(const AnyView& view, int (*worth)(const TheftSettled&)) {
    PerSeat<int> sums;
    for (const Event& event : viewOf<Bandida>(view).events) {
        if (const auto* theft = std::get_if<TheftSettled>(&event)) {
            sums[theft->owner()] += worth(*theft);
        }
    }
    return sums;
}

} // namespace

PerSeat<int> goldenCows(const AnyView& view) {
    return overThefts(view, [](const TheftSettled& theft) { return theft.cow == Cow::Golden ? 1 : 0; });
}

PerSeat<int> cowsTakenBack(const AnyView& view) {
    return overThefts(view, [](const TheftSettled& theft) { return theft.owner() == theft.rival ? 1 : 0; });
}

PerSeat<int> ranchPoints(const AnyView& view) {
    return overThefts(view, [](const TheftSettled& theft) { return theft.points(); });
}

std::span<const Award> awards() {
    static const std::array all{
        Award{{"figure-golden-cow", CardLook::Style::Figure},
              Award::Tally::Sum,
              Tr::phrase("Golden touch"),
              [](int cows) { return Tr::tr("Brought home %Ln golden cow(s).", nullptr, cows); },
              goldenCows},
        Award{{"token-lasso", CardLook::Style::Token},
              Award::Tally::Sum,
              Tr::phrase("Quick rope"),
              [](int cows) { return Tr::tr("Lassoed %Ln stolen cow(s).", nullptr, cows); },
              cowsTakenBack},
        Award{{"figure-bull", CardLook::Style::Figure},
              Award::Tally::Best,
              Tr::phrase("Richest ranch"),
              [](int points) { return Tr::tr("Scored %Ln point(s) in one game.", nullptr, points); },
              ranchPoints},
    };
    return all;
}

} // namespace gavestan::bandida
