#pragma once

#include "core/game/head_start.h"
#include "core/game/options.h"
#include "core/game/sides.h"
#include "core/game/weather.h"
#include "ui/present/card_look.h"
#include "ui/present/table_picture.h"
#include "ui/words/phrase.h"

#include <vector>

namespace gavestan {

/// One rule, and a few cards or tokens that show it.
struct IllustratedRule {
    std::vector<CardLook> illustration;
    QString words;
};

/// What one kind of day does.
struct DayRule : IllustratedRule {
    /// Two or three words.
    QString brief;
};

struct RuleOrigins {
    QString booklet;
    QString rulings;
    QString family;
};

/// A card or a token to cut out. A token has its name on it.
struct PaperPiece {
    CardLook front;
    int copies = 1;
    CardLook back{};
    /// Printed under the name of a token.
    std::optional<IllustratedRule> rule{};
};

/// What it takes to play with real cards, where no program deals or remembers.
struct PaperGame {
    std::vector<PaperPiece> pieces;
    std::vector<IllustratedRule> setUp;
    std::vector<IllustratedRule> rules;
};

/// One game's rules in short, plain words, in the current language.
class Rulebook {
public:
    /// No more rules fit on a page.
    static constexpr int mostRules = 8;

    virtual ~Rulebook() = default;

    /// The rules that are in force under `options`.
    virtual std::vector<IllustratedRule> rules(const Options& options) const = 0;
    /// For one choice of rules, every size of table has as many steps and rules, though their words may
    /// differ.
    virtual PaperGame onPaper(const Options& options, int seatCount) const = 0;
    virtual RuleOrigins origins() const = 0;
    /// Only a game that has weather needs these two. The second says how long a day lasts.
    virtual DayRule dayRule(Weather /*weather*/, const Options& /*options*/) const { return {}; }
    virtual QString explainWeek() const { return {}; }
    /// Only a game that has sides needs these three. The first takes the place of `rules`, the second has a
    /// rule for the card of each banner, and the third is empty where `explain` holds.
    virtual std::vector<IllustratedRule> rulesInSides(const Options& /*options*/,
                                                      const Sides& /*sides*/) const {
        return {};
    }
    virtual std::array<IllustratedRule, bothSides.size()> sidesOnPaper() const { return {}; }
    virtual QString explainInSides(Zone /*zone*/) const { return {}; }

    /// What some clovers are worth. Empty in a game where they count for nothing.
    virtual QString headStart(Clovers /*clovers*/, int /*seatCount*/) const { return {}; }

    /// What a card or a token does where it lies.
    virtual QString explain(Zone zone, Face face, const Options& options) const = 0;
    /// Says what the leader's token means, in a game that has one.
    virtual QString explainLeader() const { return {}; }
};

/// Square art that is not a piece of the game, to stand among cards.
inline CardLook emblem(const QString& art, const QString& name = {}) {
    return {.art = art, .style = CardLook::Style::Token, .name = name};
}

} // namespace gavestan
