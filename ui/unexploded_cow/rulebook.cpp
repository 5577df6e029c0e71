#include "ui/unexploded_cow/day_rules.h"
#include "ui/unexploded_cow/game_ui.h"
#include "ui/unexploded_cow/pieces.h"

namespace gavestan::unexploded_cow {
namespace {

QString explainCard(Card card, Weather today) {
    const int value = valueOf(card, today);
    if (isBomb(card)) {
        return value > 0
                   ? Tr::tr("This Bomb is wet: today it counts %1, and blows nothing up.").arg(digits(value))
                   : Tr::tr("This Bomb blows up every pile above %1, even its own.")
                         .arg(digits(fuseOf(card, today)));
    }
    if (const int printed = valueOf(card, Weather::Sun); printed != value) {
        return Tr::tr("In today's wind, this %1 counts %2.").arg(digits(printed), digits(value));
    }
    return card == Card::Defuser ? Tr::tr("A Defuser adds nothing, but keeps every Bomb off its own pile.")
                                 : Tr::tr("This card adds %1 to a pile's total.").arg(digits(value));
}

std::vector<PaperPiece> piecesFor(const Rules& rules, int seatCount) {
    std::vector<PaperPiece> pieces;
    std::ranges::transform(allCards, std::back_inserter(pieces), [&](Card card) {
        return PaperPiece{lookOf(card), copiesOf(card, rules.specials)};
    });
    // A seat with a head start begins with one cow more.
    const int mostCowsOfASeat = std::max<int>(rules.cowsToWin, startingCows + 1);
    pieces.push_back({emblem("token-cow", Tr::tr("In the pasture")), mostCowsOfASeat * seatCount,
                      emblem("token-collected", Tr::tr("Collected"))});
    const CardLook bell = emblem("token-leader", Tr::tr("Leader"));
    pieces.push_back({bell, 1, bell});
    return pieces;
}

std::vector<IllustratedRule> setUpFor(const Rules& rules) {
    return {
        {{CardLook(), CardLook()},
         Tr::tr("Shuffle the %1 cards with the blue back, and deal 4 to each player. The rest are the deck.")
             .arg(digits(sortedDeck(rules).size()))},
        {{emblem("token-cow"), emblem("token-cow")},
         Tr::tr("Put 2 cows in front of each player. That is their pasture.")},
        {{emblem("token-collected")}, Tr::tr("When you collect a cow, turn it over.")},
        {{emblem("bag")}, Tr::tr("The other cows wait in a bag.")},
        {{emblem("token-leader")},
         Tr::tr("Draw lots for the bell, which marks the leader. Play goes clockwise.")}};
}

class UnexplodedCowRulebook final : public Rulebook {
public:
    std::vector<IllustratedRule> rules(const Options& options) const override {
        const Rules inForce = rulesFrom(options);
        std::vector<CardLook> goal(inForce.cowsToWin, emblem("token-collected"));
        std::vector<IllustratedRule> rules{
            {goal, Tr::tr("The first to collect %Ln cow(s) wins the game.", nullptr, inForce.cowsToWin)},
            {{emblem("token-leader"), CardLook()},
             Tr::tr("You hold 4 secret cards. The leader starts each challenge by playing one, face down.")},
            {{CardLook(), CardLook(), emblem("choice-pass")},
             Tr::tr(
                 "In turn, add a card to your own pile, or pass. After a pass you add no more in this challenge.")},
            {{lookOf(Card::Five), lookOf(Card::Three), emblem("stamp-won")},
             Tr::tr(
                 "When all have passed, the highest total wins a cow from its own pasture. In a tie, nobody does.")},
        };
        if (inForce.specials) {
            rules.push_back(
                {{lookOf(Card::Eight), lookOf(Card::Seven), lookOf(Card::Bomb12)},
                 Tr::tr(
                     "A Bomb blows up every pile that is above its number, even its own. That pile cannot win.")});
            rules.push_back(
                {{lookOf(Card::Defuser), lookOf(Card::Bomb13)},
                 Tr::tr("A Defuser keeps every Bomb off its own pile. Bombs and Defusers count 0.")});
        }
        if (inForce.cowsToWin > startingCows) {
            rules.push_back(
                {{emblem("bag"), emblem("token-cow")},
                 Tr::tr(
                     "With an empty pasture, a win brings no cow. You get a new cow from the bag when you lead.")});
        }
        rules.push_back({{CardLook(), emblem("choice-again")},
                         Tr::tr("Then everyone draws back up to 4 cards, and the next player leads.")});
        return rules;
    }

    std::vector<IllustratedRule> rulesInSides(const Options& options, const Sides& sides) const override {
        Options withNoBag = options;
        withNoBag.back() = startingCows;
        std::vector<IllustratedRule> all = rules(withNoBag);
        const QString uneven = wording().unevenGoals(sides.sizes());
        all.at(0) = {{emblem("choice-sides"), emblem("token-collected")},
                     uneven.isEmpty()
                         ? Tr::tr("Partners win or lose together. The first side to collect %Ln cow(s) wins.",
                                  nullptr, cowsForASide(2, 2))
                         : Tr::tr("Partners win or lose together.") + u' ' + uneven};
        all.at(1).words = Tr::tr(
            "You hold 4 cards, which your partners see too. The leader starts each challenge by playing one, face down.");
        all.at(3).words = Tr::tr(
            "When all have passed, the highest pile wins a cow for its side. Piles are never added. If rivals tie, nobody wins.");
        if (rulesFrom(options).specials) {
            all.insert(
                all.end() - 1,
                {{lookOf(Card::Bomb12), emblem("choice-sides")},
                 Tr::tr(
                     "A Bomb blows up a partner's pile like any other, so talk first. Tap a partner's card to point at it.")});
        }
        return all;
    }

    std::array<IllustratedRule, bothSides.size()> sidesOnPaper() const override {
        return {
            {{{},
              Tr::tr(
                  "Partners sit apart, show each other their cards, and share one pasture. Piles are never added, and Bombs spare nobody. A side wins a cow if every highest pile is its own.")},
             {{},
              Tr::tr(
                  "The side that empties its pasture wins, and there is no bag. Equal sides start with 4 cows each. Otherwise the larger has 5, and the smaller 2, or 3 if it is two against three.")}}};
    }

    QString explainInSides(Zone zone) const override {
        const auto kind = zone.kind.as<ZoneKind>();
        return kind == ZoneKind::Pasture || kind == ZoneKind::Collected
                   ? Tr::tr(
                         "Each win collects a cow for the whole side. The first side to empty its pasture wins.")
                   : QString();
    }

    PaperGame onPaper(const Options& options, int seatCount) const override {
        const Rules inForce = rulesFrom(options);
        PaperGame game{piecesFor(inForce, seatCount), setUpFor(inForce), rules(options)};
        game.rules.insert(
            game.rules.end() - 1,
            {{lookOf(Card::Two), emblem("choice-shuffle"), CardLook()},
             Tr::tr(
                 "Played cards go face up on a used pile. When the deck runs out, shuffle that into a new one.")});
        return game;
    }

    RuleOrigins origins() const override {
        return {
            Tr::tr(
                "Everyone plays cards face down, and the highest total collects a cow from its own pasture. Three cows win. It names special cards, but not what they do."),
            Tr::tr(
                "As printed, you have two cows and need three, so nobody could win: we give the leader a cow from the bag. Play goes round until all have passed. There are four of each number, and used cards are shuffled when the deck runs out."),
            Tr::tr(
                "Four Bombs and two Defusers. Your hand refills for free, so with numbers alone it is hard to do better than playing every card. Bombs make a high pile a risk.")};
    }

    DayRule dayRule(Weather weather, const Options& options) const override {
        return dayRuleOf(weather, rulesFrom(options).specials);
    }

    QString explainWeek() const override {
        return Tr::tr(
            "A day lasts for one challenge, whether or not somebody wins it. After the last day, the week starts again.");
    }

    QString headStart(Clovers clovers, int /*seatCount*/) const override {
        return bonusFor(clovers) == 0
                   ? Tr::tr("Starts with one cow collected.")
                   : Tr::tr("Starts with one cow collected, and adds %1 to each pile that does not blow up.")
                         .arg(digits(bonusFor(clovers)));
    }

    QString explain(Zone zone, Face face, const Options& options) const override {
        if (face && face != cowFace) {
            return explainCard(cardIn(*face), weatherIn(*face));
        }
        switch (zone.kind.as<ZoneKind>()) {
        case ZoneKind::Hand:
            return Tr::tr("A hand is secret. It is filled up to 4 cards after each challenge.");
        case ZoneKind::Pile: return Tr::tr("This pile is turned up when everyone has passed.");
        case ZoneKind::Pasture: return Tr::tr("Win a challenge to collect a cow from your own pasture.");
        case ZoneKind::Collected:
            return Tr::tr("The first to collect %Ln cow(s) wins the game.", nullptr,
                          rulesFrom(options).cowsToWin);
        case ZoneKind::Bag: return Tr::tr("A leader with an empty pasture gets a cow from this bag.");
        case ZoneKind::Deck:
        case ZoneKind::Used: break;
        }
        return Tr::tr("Everyone draws from the deck after each challenge.");
    }

    QString explainLeader() const override {
        return Tr::tr("The bell marks the leader, who must play the first card.");
    }
};

} // namespace

const Rulebook& rulebook() {
    static const UnexplodedCowRulebook book;
    return book;
}

} // namespace gavestan::unexploded_cow
