#include "ui/bandida/day_rules.h"
#include "ui/bandida/game_ui.h"
#include "ui/bandida/pieces.h"

namespace gavestan::bandida {
namespace {

enum class Medium : std::uint8_t { Screen, Paper };

IllustratedRule lassoRule(const Rules& rules, Medium medium) {
    if (!rules.lassos) {
        return {{emblem("token-lasso")}, Tr::tr("Lassos cost nothing: you can throw one every time.")};
    }
    return {
        {emblem("token-lasso"), emblem("token-lasso-spent")},
        medium == Medium::Paper
            ? Tr::tr(
                  "Each lasso works once: turn it over when you throw it. With none left, you must let the cow go.")
            : Tr::tr("Each lasso works once. You have %Ln lasso(s) for the whole game.", nullptr,
                     *rules.lassos)};
}

std::vector<IllustratedRule> rulesFor(const Rules& inForce, Medium medium) {
    const CardLook cow = lookOf(Cow::Ordinary, Posture::OnCard);
    const CardLook bull = lookOf(Cow::Bull, Posture::OnCard);
    const CardLook golden = lookOf(Cow::Golden, Posture::OnCard);
    const CardLook standing = lookOf(Cow::Ordinary, Posture::Standing);
    return {
        {{cow, bull, golden},
         Tr::tr("A cow is worth 1 point, a bull 2 and a golden cow 3. Get the most points into your ranch.")},
        {{CardLook(), bull},
         Tr::tr("On your turn, turn up the top cow of your pile. Then steal it, or leave it.")},
        {{banditLook(), golden},
         Tr::tr(
             "If you steal it, the next player may lasso it into their own ranch, or let it go to yours.")},
        lassoRule(inForce, medium),
        {{cow, emblem("choice-leave"), CardLook()},
         medium == Medium::Paper
             ? Tr::tr(
                   "If you leave it, put it under your pile, face up, so that you know it when it comes up again.")
             : Tr::tr("If you leave it, it goes under your pile, and comes up again later.")},
        inForce.lastCall
            ? IllustratedRule{{emblem("choice-again"), bull, banditLook()},
                              Tr::tr(
                                  "Last call: a cow can be left only once. The second time, you must steal it.")}
            : IllustratedRule{{emblem("choice-leave"), emblem("choice-leave")},
                              Tr::tr(
                                  "If every cow is left and nobody steals, the game ends in a standstill.")},
        {{lookOf(Cow::Golden, Posture::Standing), emblem("cup")},
         Tr::tr("When all the piles are empty, the most points wins.")},
        {{standing, standing, emblem("stamp-tied")},
         Tr::tr(
             "If points are level, more cows wins. If those are level too, whoever got there first wins.")},
    };
}

QString explainCow(ZoneKind place, DatedCow dated, const Rules& rules) {
    const Cow cow = dated.cow;
    if (place == ZoneKind::Pile && dated.weather != Weather::Sun) {
        return Tr::tr("This cow will come back worth %1. That day's weather: %2.")
            .arg(digits(dated.worth()), weatherName(dated.weather));
    }
    if (dated.worth() != valueOf(cow)) {
        return place == ZoneKind::Ranch
                   ? Tr::tr("This cow keeps the %Ln point(s) that it was worth on the day that it was won.",
                            nullptr, dated.worth())
                   : Tr::tr("Today it is worth %Ln point(s).", nullptr, dated.worth());
    }
    if (place == ZoneKind::Pile) {
        return rules.lastCall ? Tr::tr("This cow was left once. When it comes up again, it must be stolen.")
                              : Tr::tr("This cow was left. It will come up again.");
    }
    return byCow(cow, Tr::tr("An ordinary cow is worth 1 point in your ranch."),
                 Tr::tr("A bull is worth 2 points in your ranch."),
                 Tr::tr("A golden cow is worth 3 points in your ranch."));
}

std::vector<PaperPiece> piecesFor(const Rules& rules, int seatCount) {
    std::vector<PaperPiece> pieces;
    std::ranges::transform(allCows, std::back_inserter(pieces),
                           [](Cow cow) { return PaperPiece{lookOf(cow, Posture::OnCard), copiesOf(cow)}; });
    pieces.push_back({banditLook(), seatCount, banditLook()});
    if (rules.lassos) {
        pieces.push_back({emblem("token-lasso", Tr::tr("Lasso")), *rules.lassos * seatCount,
                          emblem("token-lasso-spent", Tr::tr("Used lasso"))});
    }
    return pieces;
}

std::vector<IllustratedRule> setUpFor(const Rules& rules, int seatCount) {
    std::vector<IllustratedRule> steps{
        {{CardLook(), CardLook()},
         Tr::tr(
             "Shuffle the %1 cows, and deal each player a pile, face down. Nobody may look at it. Put the rest away unseen.")
             .arg(digits(deckSize))},
        {{CardLook()}, Tr::tr("%Ln cow(s) each", nullptr, pileSize(seatCount))},
        {{banditLook()},
         Tr::tr(
             "Take a bandit each, to put on a cow when you steal it. The space in front of you is your ranch.")}};
    if (rules.lassos) {
        steps.push_back({{emblem("token-lasso")}, Tr::tr("%Ln lasso(s) each", nullptr, *rules.lassos)});
    }
    steps.push_back({{emblem("choice-again")}, Tr::tr("Draw lots for who starts. Play goes clockwise.")});
    return steps;
}

class BandidaRulebook final : public Rulebook {
public:
    std::vector<IllustratedRule> rules(const Options& options) const override {
        return rulesFor(rulesFrom(options), Medium::Screen);
    }

    std::vector<IllustratedRule> rulesInSides(const Options& options, const Sides& /*sides*/) const override {
        const Rules inForce = rulesFrom(options);
        std::vector<IllustratedRule> all = rules(options);
        all.front().words = Tr::tr(
            "A cow is worth 1 point, a bull 2 and a golden cow 3. You and your partner fill one ranch, and win or lose together.");
        if (inForce.lassos) {
            std::ranges::find(all, lassoRule(inForce, Medium::Screen).words, &IllustratedRule::words)->words =
                Tr::tr("Each lasso works once. Your side shares %Ln lasso(s), so talk before you throw one.",
                       nullptr, 2 * *inForce.lassos);
        }
        return all;
    }

    std::array<IllustratedRule, bothSides.size()> sidesOnPaper() const override {
        return {
            {{{},
              Tr::tr(
                  "Four can play two against two. Partners sit opposite each other, may talk freely, and win or lose together.")},
             {{emblem("token-lasso"), emblem("token-lasso")},
              Tr::tr("A side has one ranch, and puts its lassos together. The better ranch wins.")}}};
    }

    QString explainInSides(Zone zone) const override {
        return zone.kind.as<ZoneKind>() == ZoneKind::Lassos
                   ? Tr::tr("Partners share their lassos, and each works once.")
                   : QString();
    }

    PaperGame onPaper(const Options& options, int seatCount) const override {
        const Rules inForce = rulesFrom(options);
        PaperGame game{piecesFor(inForce, seatCount), setUpFor(inForce, seatCount),
                       rulesFor(inForce, Medium::Paper)};
        game.rules.insert(game.rules.end() - 2,
                          {{emblem("choice-pass"), emblem("token-lasso")},
                           Tr::tr("If your pile is empty you skip your turn, but you may still lasso.")});
        return game;
    }

    RuleOrigins origins() const override {
        return {
            Tr::tr(
                "You steal a cow or leave it. The next player may take a stolen cow back, as often as they like. The most points wins."),
            Tr::tr(
                "The booklet does not say how many cows there are, so we use 8 ordinary cows, 5 bulls and 3 golden cows. A player with an empty pile skips a turn. If nobody will steal, the game ends, or it would go on for ever."),
            Tr::tr(
                "Lassos and last call. When taking back is free, stealing only feeds the next player, so careful players end 0–0. Lassos give it a price, and last call makes sure that every cow is stolen.")};
    }

    DayRule dayRule(Weather weather, const Options& /*options*/) const override { return dayRuleOf(weather); }

    QString explainWeek() const override {
        return Tr::tr(
            "A day lasts until everyone has had a turn. A cow keeps the worth of the day on which it is won. After the last day, the week starts again.");
    }

    QString headStart(Clovers clovers, int seatCount) const override {
        return Tr::tr("Starts with %Ln point(s).", nullptr, pointsFor(clovers, seatCount));
    }

    QString explain(Zone zone, Face face, const Options& options) const override {
        if (!face) {
            return Tr::tr("These cows wait to be turned up, one each turn.");
        }
        switch (pieceIn(*face)) {
        case Piece::Bandit: return Tr::tr("The bandit jumps on a cow to steal it, and always comes home.");
        case Piece::Lasso: return Tr::tr("A lasso catches one cow stolen by the player before.");
        case Piece::SpentLasso: return Tr::tr("This lasso has been used, and does not come back.");
        default: return explainCow(zone.kind.as<ZoneKind>(), cowIn(*face), rulesFrom(options));
        }
    }
};

} // namespace

const Rulebook& rulebook() {
    static const BandidaRulebook book;
    return book;
}

} // namespace gavestan::bandida
