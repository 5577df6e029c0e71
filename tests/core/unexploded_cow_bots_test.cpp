#include "core/bots/bot.h"
#include "core/unexploded_cow/bots/lookahead.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/every_table.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"

#include <QTest>

#include <set>

namespace gavestan::unexploded_cow {
namespace {

using test::eventsOf;
using test::seenFrom;
using test::staged;

View<UnexplodedCow> moversView(const PlayedGame& game) {
    return seenFrom<UnexplodedCow>(game, Viewpoint::of(*game.toMove()));
}

AnyMove moveBy(Bot bot, const PlayedGame& game, std::uint32_t seed = 0) {
    return decide(kind(), moversView(game), bot, static_cast<BotSeed>(seed), game.moveCount()).move;
}

/// What seat 0 plays in the first challenge of two seats, against a rival that plays every card.
Cards firstPile(Level level, const QString& hands, std::uint32_t seed = 0) {
    PlayedGame game = staged(kind(), {true, 3}, 2, hands);
    while (eventsOf<Cleared>(seenFrom<UnexplodedCow>(game)).empty() &&
           !game.play(moveBy(game.toMove() == Seat{0} ? Bot(level) : Yardstick::Greedy, game, seed))) {
    }
    return eventsOf<Cleared>(seenFrom<UnexplodedCow>(game)).at(0).piles[Seat{0}];
}

/// The mover's chance to win the challenge by playing all of its cards.
double chanceAllIn(const PlayedGame& game, const HabitOdds& expected) {
    const View<UnexplodedCow> view = moversView(game);
    Thinking thinking{{1}};
    return lookAhead(view.now, recall(view), expected, 2000, thinking).back().wins[view.now.turn];
}

} // namespace

class UnexplodedCowBotsTest : public test::Suite {
    Q_OBJECT

private slots:
    void eachSetOfCardsHasItsOwnNumberAndEachPlanComesOnce() {
        std::set<std::size_t> numbers{numberOfSet({})};
        for (const Card a : allCards) {
            for (const Card b : allCards) {
                numbers.insert({numberOfSet({a}), numberOfSet({a, b})});
                for (const Card c : allCards) {
                    numbers.insert(numberOfSet({a, b, c}));
                    for (const Card d : allCards) {
                        numbers.insert(numberOfSet({a, b, c, d}));
                    }
                }
            }
        }
        QCOMPARE(numbers.size(), cardSets);
        QCOMPARE(*numbers.rbegin(), cardSets - 1);
        QCOMPARE(plansOf({Card::Eight, Card::One, Card::Defuser, Card::Two}, Weather::Sun).size(), 16);
        QCOMPARE(plansOf({Card::Eight, Card::One, Card::Eight, Card::Eight}, Weather::Sun).size(), 8);
    }

    void theMemoryAccountsForEveryCard() {
        int placed = 0;
        for (const Transcript& table : test::everyTable(kind())) {
            PlayedGame game(table);
            while (const auto self = game.toMove()) {
                const Memory memory = recall(moversView(game));
                const Snapshot truth = seenFrom<UnexplodedCow>(game, Viewpoint::allCardsUp()).now;
                CardCounts unseen = memory.unseen.loose;
                unseen.add(memory.unseen.held.listed());
                int held = 0;
                for (const Seat rival : allSeats(table.seatCount)) {
                    if (!table.sides.areTogether(rival, *self)) {
                        unseen.remove(joined(knownCards(truth.hands[rival]), knownCards(truth.piles[rival])));
                    }
                    held += memory.unseen.heldBy[rival];
                }
                for (const Seen<Card> card : truth.deck) {
                    --unseen[*card];
                }
                QVERIFY(unseen == CardCounts());
                QCOMPARE(held, memory.unseen.held.size());
                QVERIFY(!table.sides.empty() ||
                        memory.scene.herders[*self].pasture == truth.herders[*self].pasture);
                placed += held;
                QVERIFY(!game.play(moveBy(Level::Medium, game)));
            }
        }
        QCOMPARE_GT(placed, 0);
    }

    void aReshuffleShowsWhichCardsTheRivalsHold() {
        // Five seats play everything, and draw the last 18 cards: four of them go to the seat to move.
        PlayedGame game = staged(kind(), {true, 3}, 5, {});
        while (eventsOf<Shuffled>(seenFrom<UnexplodedCow>(game)).empty()) {
            QVERIFY(!game.play(moveBy(Yardstick::Greedy, game)));
        }
        const Snapshot truth = seenFrom<UnexplodedCow>(game, Viewpoint::allCardsUp()).now;
        const UnseenCards unseen = recall(moversView(game)).unseen;
        CardCounts spare;
        for (const Seat rival : allSeats(5)) {
            spare.add(rival == truth.turn ? Cards() : knownCards(truth.hands[rival]));
        }
        spare.remove(unseen.held.listed());
        QCOMPARE(unseen.held.size(), 14);
        QVERIFY(std::ranges::all_of(allCards, [&](Card card) { return spare[card] >= 0; }));
    }

    void aRivalWhoStopsEarlyIsReadAsHoldingABomb() {
        // A bold player often stops to stay under its own fuse, and that Bomb blows up a pile of 26.
        const HabitOdds bold{1, 0, 0, 0, 0};
        const HabitOdds aimless{0, 0, 0, 0, 1};
        const PlayedGame stopped =
            staged(kind(), {true, 3}, 2, "bomb12 8 4 3 8 7 6 5", "bomb12 8 8 7 4 6 pass");
        QCOMPARE_LT(chanceAllIn(stopped, bold), chanceAllIn(stopped, aimless) - 0.1);
    }

    void fromMediumUpNobodyBlowsItselfUp() {
        for (const Level level : {Level::Medium, Level::Hard, Level::Expert}) {
            const Cards pile = firstPile(level, "8 7 4 bomb12");
            QVERIFY(!isDoomed(pile, Weather::Sun));
            QCOMPARE_GE(totalOf(pile, Weather::Sun), 11);
        }
    }

    void theExpertMixesItsPlayAndBluffs() {
        std::set<std::size_t> piles;
        int bluffs = 0;
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            piles.insert(numberOfSet(firstPile(Level::Expert, "8 4 3 2", seed)));
            bluffs += firstPile(Level::Expert, "1 1 2 2", seed).size() == handSize ? 1 : 0;
        }
        QCOMPARE_GT(piles.size(), 1U);
        QVERIFY2(bluffs > 5, "four cards on the table must not always mean a high total");
    }
};

GAVESTAN_SUITE(unexploded_cow_bots, UnexplodedCowBotsTest)

} // namespace gavestan::unexploded_cow

#include "unexploded_cow_bots_test.moc"
