#include "core/unexploded_cow/kind.h"
#include "core/unexploded_cow/rules/rules.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"

#include <QTest>

namespace gavestan::unexploded_cow {

using test::because;
using test::eventsOf;
using test::seenFrom;
using test::staged;

class UnexplodedCowTest : public test::Suite {
    Q_OBJECT

    static PlayedGame twoSeats(const QString& hands, const QString& moves = {}) {
        return staged(kind(), {true, 3}, 2, hands, moves);
    }

private slots:
    void presetsDifferInTheSpecials() {
        QVERIFY(kind().preset(Preset::Family, 4) == (Options{true, 3}));
        QVERIFY(kind().preset(Preset::Booklet, 4) == (Options{false, 3}));
        QCOMPARE(sortedDeck({.specials = true}).size(), 38);
        QCOMPARE(sortedDeck({.specials = false}).size(), 32);
    }

    void eachIllegalMoveHasItsReason() {
        PlayedGame game = twoSeats("1 2 3 4");
        QVERIFY(game.play(AnyMove(Move::Pass)) == because(Reason::LeaderMustPlay));
        QVERIFY(game.play(AnyMove(play(Card::Eight))) == because(Reason::NotInHand));
    }

    void onlyItsOwnerSeesAPlayedCard() {
        const PlayedGame game = twoSeats("7 2 3 4", "7");
        const auto owner = seenFrom<UnexplodedCow>(game, Viewpoint::of(Seat{0}));
        const auto rival = seenFrom<UnexplodedCow>(game, Viewpoint::of(Seat{1}));
        QVERIFY(eventsOf<Played>(owner).front().card == Card::Seven);
        QVERIFY(!eventsOf<Played>(rival).front().card);
        QVERIFY(knownCards(rival.now.piles[Seat{0}]).empty());
        QVERIFY2(owner.legal.empty(), "the legal moves of another seat would give its hand away");
    }

    void anEmptyHandPassesByItself() {
        const auto view = seenFrom<UnexplodedCow>(twoSeats("1 2 3 4", "1 pass 2 3 4"));
        QVERIFY(eventsOf<Passed>(view) == (std::vector<Passed>{{Seat{1}, Passed::Cause::Choice},
                                                               {Seat{0}, Passed::Cause::OutOfCards}}));
        QCOMPARE(view.standings[Seat{0}].score, 1);
    }

    void theShortestFuseCountsAndADefuserSavesOnlyItsOwnPile() {
        const auto view = seenFrom<UnexplodedCow>(
            twoSeats("7 6 defuser bomb12 8 6 bomb15 1", "7 8 6 6 defuser bomb15 bomb12 pass"));
        QVERIFY(eventsOf<FuseLit>(view).front().bomb == Card::Bomb12);
        const auto over = eventsOf<OverTheFuse>(view);
        QCOMPARE(over.size(), 2U);
        QVERIFY(over[0].defused);
        QVERIFY(!over[1].defused);
        QVERIFY(eventsOf<Judged>(view).front() == (Judged{{Seat{0}}, 13}));
    }

    void aLeaderWithAnEmptyPastureGetsACow() {
        const auto view = seenFrom<UnexplodedCow>(twoSeats("8 8 1 1 1 2 2 2", "8 pass pass 1 8 pass pass"));
        QVERIFY(eventsOf<CowFromBag>(view) == std::vector{CowFromBag{Seat{0}}});
        QVERIFY(view.now.herders[Seat{0}] == (Herder{.pasture = 1, .collected = 2}));
    }
};

GAVESTAN_SUITE(unexploded_cow, UnexplodedCowTest)

} // namespace gavestan::unexploded_cow

#include "unexploded_cow_test.moc"
