#include "core/bandida/coach/certain_winner.h"
#include "core/bandida/kind.h"
#include "core/bandida/rules/rules.h"
#include "tests/support/every_table.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"

#include <QTest>

namespace gavestan::bandida {

using test::because;
using test::eventsOf;
using test::seenFrom;
using test::staged;

class BandidaTest : public test::Suite {
    Q_OBJECT

private slots:
    void presetsFollowTheTableSize() {
        QVERIFY(kind().preset(Preset::Family, 2) == (Options{2, true}));
        QVERIFY(kind().preset(Preset::Family, 3) == (Options{1, true}));
        QVERIFY(kind().preset(Preset::Family, 4) == (Options{1, true}));
        QVERIFY(kind().preset(Preset::Booklet, 2) == (Options{std::string_view("unlimited"), false}));
    }

    void aCertainWinnerWinsHoweverTheRestIsPlayed() {
        int foreseen = 0;
        Random random{1};
        for (int round = 0; round < 30; ++round) {
            for (Transcript table : test::everyTable(kind())) {
                table.deal = static_cast<DealNumber>(random.below(1'000'000));
                PlayedGame game(table);
                std::optional<Seat> winner;
                while (game.toMove()) {
                    winner = winner ? winner : certainWinner(seenFrom<Bandida>(game).now);
                    QVERIFY(!game.play(random.pick(game.view(Viewpoint::allCardsUp())->legal)));
                }
                QVERIFY(!winner || hasWon(game.standings(), *winner));
                foreseen += winner ? 1 : 0;
            }
        }
        QCOMPARE_GT(foreseen, 100);
    }

    void aTheftIsToldAsEvents() {
        const auto view = seenFrom<Bandida>(staged(kind(), {1, true}, 2, "3 1 1 1 1 2", "steal challenge"));
        const std::vector<Event> told{
            Dealt{Seat{0}}, TurnedUp{Seat{0}, Cow::Golden}, Stolen{Seat{0}, Cow::Golden, false},
            TheftSettled{Seat{0}, Seat{1}, Cow::Golden, TheftSettled::Outcome::TakenBack},
            TurnedUp{Seat{1}, Cow::Bull}};
        QVERIFY(view.events == told);
        QCOMPARE(view.now.ranchers[Seat{1}].lassos, 0);
        QCOMPARE(view.standings[Seat{1}].score, 3);
    }

    void aSeatWithNoLassoIsNotAsked() {
        const auto view = seenFrom<Bandida>(staged(kind(), {1, true}, 2, "", "steal challenge leave steal"));
        QVERIFY(eventsOf<TheftSettled>(view).back().outcome == TheftSettled::Outcome::NoLassoLeft);
        QCOMPARE(view.now.ranchers[Seat{0}].ranch.size(), 1);
    }

    void eachIllegalMoveHasItsReason() {
        PlayedGame game = staged(kind(), {1, true}, 4, "", QString("leave ").repeated(12));
        QVERIFY(game.play(AnyMove(Move::Leave)) == because(Reason::LastCall));
        QVERIFY(game.play(AnyMove(Move::Allow)) == because(Reason::NothingToAnswer));
        QVERIFY(!game.play(AnyMove(Move::Steal)));
        QVERIFY(game.play(AnyMove(Move::Steal)) == because(Reason::TheftUnanswered));
    }

    void aTheftPutsOffTheStandstill() {
        const QString moves = QString("leave ").repeated(9) + "steal allow " + QString("leave ").repeated(8);
        PlayedGame game = staged(kind(), {1, false}, 2, "", moves);
        QVERIFY(game.toMove());
        QVERIFY(!game.play(AnyMove(Move::Leave)));
        QVERIFY(seenFrom<Bandida>(game).now.phase == Phase::Standstill);
    }

    void namesWhatDecidedBetweenTwoSeats() {
        const auto rancher = [](FixedList<Cow, 12> ranch, std::uint8_t lastGain) {
            Rancher made;
            for (const Cow cow : ranch) {
                made.ranch.push_back({cow, Weather::Sun});
                made.points = static_cast<std::uint8_t>(made.points + worthOf(cow, Weather::Sun));
            }
            made.lastGain = lastGain;
            return made;
        };
        const Rancher bull = rancher({Cow::Bull}, 1);
        QVERIFY(deciderBetween(bull, rancher({Cow::Golden}, 2)) == Decider::Points);
        QVERIFY(deciderBetween(bull, rancher({Cow::Ordinary, Cow::Ordinary}, 3)) == Decider::Cows);
        QVERIFY(deciderBetween(bull, rancher({Cow::Bull}, 2)) == Decider::Time);
        QVERIFY(deciderBetween({}, {}) == Decider::Nothing);
    }
};

GAVESTAN_SUITE(bandida, BandidaTest)

} // namespace gavestan::bandida

#include "bandida_test.moc"
