#include "core/bandida/coach/coach.h"
#include "core/bandida/kind.h"
#include "core/coach/review.h"
#include "core/unexploded_cow/coach/coach.h"
#include "core/unexploded_cow/coach/pile_odds.h"
#include "core/unexploded_cow/kind.h"
#include "tests/core/disguise.h"
#include "tests/core/reason_checks.h"
#include "tests/support/every_table.h"
#include "tests/support/hinted_games.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"

#include <QTest>

#include <set>

namespace gavestan::test {

class CoachTest : public Suite {
    Q_OBJECT

    static Advice adviceIn(const PlayedGame& game) {
        return advise(game.kind(), *game.view(Viewpoint::of(*game.toMove())), BotSeed{}, game.moveCount());
    }

    static AnyMove moveOf(const PlayedGame& game, Bot bot) {
        return decide(game.kind(), *game.view(Viewpoint::of(*game.toMove())), bot, BotSeed{},
                      game.moveCount())
            .move;
    }

    /// Visits one position in `sparseness`, at every table. Play is half sensible, to reach all sorts.
    static void forPositions(const GameKind& kind, int sparseness,
                             const std::function<void(const PlayedGame&)>& visit) {
        Random random{7};
        for (const Transcript& table : everyTable(kind)) {
            for (PlayedGame game(table);
                 game.toMove() && game.moveCount() < 100 && !QTest::currentTestFailed();) {
                const bool isSlowToSolve =
                    &kind == &bandida::kind() && table.seatCount == 2 && game.moveCount() < 6;
                if (random.oneIn(sparseness) && !isSlowToSolve) {
                    visit(game);
                }
                QVERIFY(
                    !game.play(moveOf(game, random.oneIn(2) ? Bot(Level::Medium) : Bot(Yardstick::Random))));
            }
        }
    }

    /// Every reason must come up. `rare` are positions for those that seldom do.
    template <class Why>
    static void checkReasons(const GameKind& kind, int sparseness, const std::vector<PlayedGame>& rare) {
        std::set<std::size_t> given;
        const auto check = [&](const PlayedGame& game) {
            const Advice advice = adviceIn(game);
            const auto why = std::any_cast<Why>(advice.why);
            given.insert(why.index());
            QVERIFY2(isTrue(why, advice, game),
                     qPrintable(
                         QStringLiteral("reason %1, after move %2").arg(why.index()).arg(game.moveCount())));
            PlayedGame following = std::get<PlayedGame>(PlayedGame::replay(game.transcript()));
            QVERIFY(!following.play(advice.best().moves.front()));
        };
        forPositions(kind, sparseness, check);
        std::ranges::for_each(rare, check);
        for (std::size_t reason = 0; reason < std::variant_size_v<Why>; ++reason) {
            QVERIFY2(given.contains(reason),
                     qPrintable(QStringLiteral("reason %1 never came up").arg(reason)));
        }
    }

    template <class G, class Why>
    static void checkNoPeeking(const GameKind& kind, int sparseness) {
        Random random{8};
        int rearranged = 0;
        forPositions(kind, sparseness, [&](const PlayedGame& game) {
            const Transcript other = disguised(game.transcript(), seenFrom<G>(game, Viewpoint::allCardsUp()),
                                               Viewpoint::of(*game.toMove()), random);
            rearranged += other != game.transcript() ? 1 : 0;
            const Advice real = adviceIn(game);
            const Advice again = adviceIn(std::get<PlayedGame>(PlayedGame::replay(other)));
            QVERIFY(real.candidates == again.candidates);
            QCOMPARE(std::any_cast<Why>(real.why).index(), std::any_cast<Why>(again.why).index());
        });
        QCOMPARE_GT(rearranged, 25);
    }

    static std::vector<Answer> everyAnswer(const PlayedGame& game) {
        std::vector<Answer> answers;
        for (const AnyMove move : game.transcript().moves) {
            answers.push_back({answers.size(), {move}});
        }
        return answers;
    }

    static void playOn(PlayedGame& game, Bot bot) {
        while (game.toMove()) {
            QVERIFY(!game.play(moveOf(game, bot)));
        }
    }

private slots:
    void everyFactInAReasonIsTrueInBandida() {
        using enum Weather;
        std::vector<PlayedGame> rare;
        rare.push_back(staged(bandida::kind(), {1, true}, 2, "3 1", "leave leave steal",
                              {.week = {Sun, Sun, Sun, Sun, Sun, Rainbow}}));
        checkReasons<bandida::Why>(bandida::kind(), 2, rare);
    }
    void everyFactInAReasonIsTrueInUnexplodedCow() {
        std::vector<PlayedGame> rare;
        rare.push_back(staged(unexploded_cow::kind(), {true, 3}, 2, "8 8 bomb12 defuser"));
        rare.push_back(staged(unexploded_cow::kind(), {true, 5}, 2, "1 2 3 4 8 8 bomb12 defuser", "1"));
        rare.push_back(staged(unexploded_cow::kind(), {true, 2}, 2, "1 1 2 8", "1 pass"));
        checkReasons<unexploded_cow::Why>(unexploded_cow::kind(), 3, rare);
    }

    void hintsDoNotChangeWhenHiddenCardsAreRearranged() {
        checkNoPeeking<bandida::Bandida, bandida::Why>(bandida::kind(), 12);
        checkNoPeeking<unexploded_cow::UnexplodedCow, unexploded_cow::Why>(unexploded_cow::kind(), 80);
    }

    void theHintIsTheExpertsMove() {
        forPositions(bandida::kind(), 12, [](const PlayedGame& game) {
            const Advice advice = adviceIn(game);
            QVERIFY(advice.best().moves.front() == moveOf(game, Level::Expert) ||
                    advice.costOf(advice.candidates.back()) < 1e-9);
        });
        // Here the expert mixes its play, and imagines other deals.
        forPositions(unexploded_cow::kind(), 80, [](const PlayedGame& game) {
            const Advice advice = adviceIn(game);
            const auto own = std::ranges::find_if(
                advice.candidates, [&, move = moveOf(game, Level::Expert)](const Candidate& option) {
                    return game.kind().coach().leadsTo(std::array{move}, option);
                });
            QVERIFY(!advice.isMistake(*own));
        });
    }

    void weakerRivalsRaiseAHintsChanceAndLeaveItsMove() {
        const GameKind& kind = *findGame("unexploded-cow");
        for (const int seatCount : {2, 4, 6}) {
            const PlayedGame game({&kind, kind.preset(Preset::Family, seatCount), seatCount, DealNumber{5}});
            const Advice amongEquals = adviceIn(game);
            double stronger = amongEquals.best().toWin;
            for (const Level level : {Level::Medium, Level::Easy}) {
                Heights heights;
                for (const Seat seat : allSeats(seatCount)) {
                    heights[seat] = heightOf(level);
                }
                const Advice advice =
                    advise(kind, *game.view(Viewpoint::of(*game.toMove())), BotSeed{}, 0, heights);
                QVERIFY(advice.best().moves == amongEquals.best().moves);
                QCOMPARE_GT(advice.best().toWin, stronger + 0.02);
                stronger = advice.best().toWin;
            }
        }
    }

    /// On these deals, four partners can gather cards that seem worth more than the game.
    void aSideThatIsToldItCannotLoseWins() {
        const HintedGames games{.kind = &unexploded_cow::kind(),
                                .table = TableKind::Sides,
                                .rivals = {Level::Hard},
                                .isCoachTold = false};
        std::vector<Hinted> hints;
        for (const std::uint32_t deal : {68, 178, 218}) {
            QCOMPARE(games.opening(deal).sides.sizeOf(Side::First), 4);
            games.play(deal, hints);
        }
        std::erase_if(hints, [](const Hinted& hint) { return hint.toWin < 0.999; });
        QVERIFY(!hints.empty());
        QVERIFY(std::ranges::all_of(hints, [](const Hinted& hint) { return hint.outcome == 1; }));
    }

    void aHintAtTwoSeatsHasTheChanceThatTheExpertWorksOut() {
        const GameKind& kind = *findGame("unexploded-cow");
        PlayedGame game({&kind, kind.preset(Preset::Family, 2), 2, DealNumber{9}});
        int passes = 0;
        while (const std::optional<Seat> seat = game.toMove()) {
            const AnyDecision expert =
                decide(kind, *game.view(Viewpoint::of(*seat)), Level::Expert, BotSeed{}, game.moveCount());
            const Advice advice = adviceIn(game);
            const AnyMove pass(unexploded_cow::Move::Pass);
            const auto passing = std::ranges::find(advice.candidates, std::vector{pass}, &Candidate::moves);
            for (const auto& [move, toWin] : expert.chances) {
                passes += move == pass ? 1 : 0;
                QVERIFY(move != pass || std::abs(passing->toWin - toWin) < 1e-4);
            }
            std::ignore = game.play(expert.move);
        }
        QCOMPARE_GT(passes, 10);
    }

    void eachCloverRaisesWhereTheChartStarts() {
        const GameKind& kind = *findGame("unexploded-cow");
        double fewer = 0;
        for (const Clovers clovers : {Clovers::None, Clovers::One, Clovers::Two, Clovers::Three}) {
            Transcript opening{&kind, kind.preset(Preset::Family, 4), 4, DealNumber{5}};
            opening.headStart[Seat{2}] = clovers;
            PlayedGame game(opening);
            playOn(game, Level::Medium);
            const double start = review(game.transcript(), {}, BotSeed{}).points.front().outlook[Seat{2}];
            QVERIFY(clovers != Clovers::None || qFuzzyCompare(start, 0.25));
            QCOMPARE_GT(start, fewer + 0.05);
            fewer = start;
        }
    }

    void aDifferenceWithinItsNoiseIsNoMistake() {
        const std::vector<Candidate> options{{{AnyMove::fromIndex(0)}}, {{AnyMove::fromIndex(1)}}};
        const Advice steady = estimated(options, {{0.3, 0.4}, {0.5, 0.6}, {0.3, 0.41}, {0.5, 0.59}});
        const Advice shaky = estimated(options, {{0.3, 0.7}, {0.5, 0.3}, {0.3, 0.7}, {0.5, 0.3}});
        QVERIFY(steady.best().moves == options[1].moves);
        QVERIFY(steady.isMistake(steady.candidates[1]));
        QCOMPARE(shaky.costOf(shaky.candidates[1]), steady.costOf(steady.candidates[1]));
        QVERIFY(!shaky.isMistake(shaky.candidates[1]));
        QVERIFY2(!shaky.allAreAlike(), "ten points apart is not alike, however noisy");
        QVERIFY(estimated(options, {{0.3, 0.4}, {0.5, 0.46}, {0.3, 0.4}, {0.5, 0.46}}).allAreAlike());
    }

    void theReviewFindsNoMistakeInPerfectPlay() {
        for (std::uint32_t deal = 0; deal < 8; ++deal) {
            PlayedGame game({&bandida::kind(), {2, true}, 2, static_cast<DealNumber>(deal)});
            playOn(game, Level::Expert);
            QVERIFY(review(game.transcript(), everyAnswer(game), BotSeed{1}).mistakes.empty());
        }
    }

    void theReviewFindsAPlantedBlunder() {
        PlayedGame thefts =
            staged(bandida::kind(), {2, true}, 2, "3", "steal allow"); // letting a golden cow go
        playOn(thefts, Level::Expert);
        const Review ofThefts = review(thefts.transcript(), everyAnswer(thefts), BotSeed{});
        QVERIFY(ofThefts.mistakes.at(0).position == 1);
        QVERIFY(ofThefts.mistakes[0].seat == Seat{1});
        QVERIFY(ofThefts.mistakes[0].advice.isExact);

        // Seat 0 blows itself up, where the rival has passed and any pile would win.
        PlayedGame piles =
            staged(unexploded_cow::kind(), {true, 2}, 2, "8 7 bomb12 1", "8 pass 7 bomb12 pass");
        playOn(piles, Level::Medium);
        const std::vector<Answer> answers = everyAnswer(piles);
        const Review ofPiles = review(piles.transcript(), std::span(answers).subspan(2, 3), BotSeed{});
        QCOMPARE(ofPiles.mistakes.at(0).position, 3U);
        for (const Review::Mistake& lesser :
             std::span(ofPiles.mistakes).subspan(1)) { // such as wasting the 7
            QCOMPARE_LT(3 * lesser.cost(), ofPiles.mistakes[0].cost());
        }
        QVERIFY(unexploded_cow::PileOdds::of(ofPiles.mistakes[0].taken).blowsUp > 0.999);
        QVERIFY(unexploded_cow::PileOdds::of(ofPiles.mistakes[0].advice.best()).wins > 0.999);
    }

    void theChartHasAPointForEachTurnOrChallengeAndEndsAtTheResult() {
        for (const GameKind* kind : {&bandida::kind(), &unexploded_cow::kind()}) {
            PlayedGame game({kind, kind->preset(Preset::Family, 3), 3, DealNumber{4}});
            playOn(game, Level::Medium);
            const std::size_t rounds =
                kind->facts().hasSecrets
                    ? eventsOf<unexploded_cow::Judged>(seenFrom<unexploded_cow::UnexplodedCow>(game)).size()
                    : eventsOf<bandida::TurnedUp>(seenFrom<bandida::Bandida>(game)).size();
            const Review found = review(game.transcript(), {}, BotSeed{});
            QCOMPARE(found.points.size(), rounds + 1);
            for (const Review::Point& point : found.points) {
                QVERIFY(std::abs(point.outlook[Seat{0}] + point.outlook[Seat{1}] + point.outlook[Seat{2}] -
                                 1) < 1e-6);
            }
            QCOMPARE(found.points.back().outlook[winners(game.standings()).front()], 1.0);
            QVERIFY(hasWon(game.standings(), found.turningPoint->seat));
        }
    }

    void highlightsNameWhatHappenedAndWhen() {
        PlayedGame game = staged(unexploded_cow::kind(), {false, 2}, 2, "1 8 8 7 8 8 7 6 2 3 4",
                                 "1 pass pass 8 8 pass pass 7 7 pass 8 pass");
        playOn(game, Yardstick::Greedy);
        const Review found = review(game.transcript(), {}, BotSeed{});
        const auto bluff =
            std::get<unexploded_cow::Bluff>(std::any_cast<unexploded_cow::Feat>(found.moments.at(0).feat));
        QVERIFY(found.moments[0].position == 3);
        QVERIFY(bluff.bluffer == Seat{0});
        QVERIFY(bluff.total == 1);
        QVERIFY(bluff.rivalsTotal == 29);
        const auto close = std::get<unexploded_cow::CloseShowdown>(
            std::any_cast<unexploded_cow::Feat>(found.moments.at(1).feat));
        QVERIFY(close.firstTotal == close.secondTotal);

        PlayedGame thefts =
            staged(bandida::kind(), {1, true}, 2, "1 3 1 1 1 2", "steal challenge leave steal");
        playOn(thefts, Yardstick::Greedy);
        const Review::Moment bait = review(thefts.transcript(), {}, BotSeed{}).moments.at(0);
        QCOMPARE(bait.position, 4U);
        QVERIFY(std::get<bandida::feat::Bait>(std::any_cast<bandida::Feat>(bait.feat)).prize ==
                bandida::Cow::Golden);
    }

    void aReviewReportsItsProgressAndCanBeCancelled() {
        PlayedGame game({&unexploded_cow::kind(), {true, 3}, 3, DealNumber{}});
        playOn(game, Level::Medium);
        std::size_t done = 0;
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 review(
                                     game.transcript(), {}, BotSeed{}, {}, [&] { return done == 5; },
                                     [&](std::size_t moves) { done = moves; }));
        QCOMPARE(done, 5U);
    }
};

GAVESTAN_SUITE(coach, CoachTest)

} // namespace gavestan::test

#include "coach_test.moc"
