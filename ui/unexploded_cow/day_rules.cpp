#include "ui/unexploded_cow/day_rules.h"

#include "core/unexploded_cow/rules/cards.h"
#include "ui/unexploded_cow/pieces.h"

namespace gavestan::unexploded_cow {
namespace {

/// A card as it usually is, and as the day makes it.
std::vector<CardLook> changeOf(Card card, Weather weather) {
    CardLook changed = lookOf(card, weather);
    changed.name.clear();
    changed.change = CardLook::Change();
    return {lookOf(card), turnsInto(), changed};
}

} // namespace

DayRule dayRuleOf(Weather weather, bool hasBombs) {
    switch (!hasBombs && (weather == Weather::Rain || weather == Weather::Heat) ? Weather::Sun : weather) {
    case Weather::Sun:
        return {{{lookOf(Card::Five), turnsInto(), lookOf(Card::Five)}, Tr::tr("Everything is as usual.")},
                Tr::tr("As usual")};
    case Weather::Rain:
        return {{changeOf(Card::Bomb13, weather),
                 Tr::tr("Bombs are wet: nothing blows up, and each Bomb counts 10.")},
                Tr::tr("Bombs are wet")};
    case Weather::Heat:
        return {{changeOf(Card::Bomb13, weather), Tr::tr("Every Bomb's fuse is 5 shorter.")},
                Tr::tr("Short fuses")};
    case Weather::Wind: {
        std::vector<CardLook> both = changeOf(Card::Two, weather);
        both.push_back(emblem("sign-gap"));
        std::ranges::copy(changeOf(Card::Eight, weather), std::back_inserter(both));
        return {{both, Tr::tr("Small numbers turn big, and big ones small: 1 counts 8, and 8 counts 1.")},
                Tr::tr("Small turns big")};
    }
    case Weather::Snow:
        return {{{CardLook(), CardLook(), turnsInto(), emblem("choice-pass")},
                 Tr::tr("Nobody may play more than two cards.")},
                Tr::tr("Two cards only")};
    case Weather::Thunder:
        return {{{lookOf(Card::Eight),
                  lookOf(Card::Eight),
                  turnsInto(),
                  {"blast-big", CardLook::Style::Token, lightningsFuse}},
                 Tr::tr("Lightning blows up every pile above 15, unless it has a Defuser.")},
                Tr::tr("Over 15 blows up")};
    case Weather::Rainbow: break;
    }
    return {{{emblem("crown"), turnsInto(), emblem("token-collected"), emblem("token-collected")},
             Tr::tr("The winner gets an extra cow.")},
            Tr::tr("An extra cow")};
}

} // namespace gavestan::unexploded_cow
