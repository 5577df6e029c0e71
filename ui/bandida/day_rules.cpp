#include "ui/bandida/day_rules.h"

#include "ui/bandida/pieces.h"

namespace gavestan::bandida {
namespace {

/// Each cow, beside what it is worth on such a day.
std::vector<CardLook> cowsIn(Weather weather) {
    std::vector<CardLook> looks;
    for (const Cow cow : allCows) {
        const CardLook look = lookOf({cow, weather}, Posture::Standing);
        looks.push_back(emblem(look.art));
        looks.push_back({.art = "worth-star",
                         .style = CardLook::Style::Worth,
                         .number = look.number,
                         .change = look.change});
    }
    return looks;
}

} // namespace

DayRule dayRuleOf(Weather weather) {
    const CardLook lasso = emblem("token-lasso");
    switch (weather) {
    case Weather::Sun: return {{cowsIn(weather), Tr::tr("Everything is as usual.")}, Tr::tr("As usual")};
    case Weather::Rain:
        return {{{lasso, turnsInto(), emblem("token-lasso-spent")},
                 Tr::tr("Ropes slip, so nobody can lasso a cow.")},
                Tr::tr("No lassos today")};
    case Weather::Heat:
        return {{cowsIn(weather), Tr::tr("Cows are thin, and each is worth 1 less.")},
                Tr::tr("Cows are thin")};
    case Weather::Wind:
        return {{cowsIn(weather), Tr::tr("An ordinary cow is worth 3, and a golden cow 1.")},
                Tr::tr("Upside down")};
    case Weather::Snow:
        return {{{lasso, turnsInto(), lasso, emblem("choice-again")},
                 Tr::tr("Lassos are free, even for somebody who has none left.")},
                Tr::tr("Lassos are free")};
    case Weather::Thunder:
        return {{{emblem("choice-leave"), turnsInto(), emblem("cow-trotting")},
                 Tr::tr("A cow that is left runs away, and never comes back.")},
                Tr::tr("Left cows run off")};
    case Weather::Rainbow: break;
    }
    return {{cowsIn(weather), Tr::tr("Every cow is worth double.")}, Tr::tr("Worth double")};
}

} // namespace gavestan::bandida
