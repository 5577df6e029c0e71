#include "core/bandida/kind.h"
#include "core/bandida/rules/rules.h"
#include "core/bots/arena.h"
#include "core/records/new_games.h"
#include "core/records/record_writer.h"
#include "core/unexploded_cow/kind.h"
#include "core/unexploded_cow/rules/rules.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "tests/support/whole_game.h"

#include <QTest>

#include <set>

namespace gavestan::test {

/// What the records in tests/cases leave out.
class WeatherTest : public Suite {
    Q_OBJECT

    using enum Weather;

    static PlayedGame thefts(const Week& week, const QString& deck, const QString& moves,
                             const Options& options = {2, true}) {
        return staged(bandida::kind(), options, 2, deck, moves, {.week = week});
    }

    static PlayedGame piles(const Week& week, const QString& deck, const QString& moves = {},
                            const Options& options = {true, 3}) {
        return staged(unexploded_cow::kind(), options, 2, deck, moves, {.week = week});
    }

    static AnyDecision decisionOf(Level level, const PlayedGame& game, std::uint32_t seed = 0) {
        return decide(game.kind(), *game.view(Viewpoint::of(*game.toMove())), level,
                      static_cast<BotSeed>(seed), game.moveCount());
    }

    /// What seat 0 plays in the first challenge, against a rival that plays its first card each time.
    static unexploded_cow::Cards firstPileOf(Level level, PlayedGame game) {
        using namespace unexploded_cow;
        while (eventsOf<Cleared>(seenFrom<UnexplodedCow>(game)).empty()) {
            std::ignore =
                game.play(game.toMove() == Seat{0} ? decisionOf(level, game).move
                                                   : game.view(Viewpoint::allCardsUp())->legal.front());
        }
        return eventsOf<Cleared>(seenFrom<UnexplodedCow>(game)).front().piles[Seat{0}];
    }

private slots:
    void aShuffledWeekHasEachDayOnceAndFollowsTheDealNumber() {
        std::set<std::vector<Weather>> weeks;
        for (std::uint32_t deal = 0; deal < 60'000; ++deal) {
            const Week week = shuffledWeek(static_cast<DealNumber>(deal));
            QVERIFY(std::ranges::is_permutation(week, allWeathers));
            weeks.emplace(week.begin(), week.end());
        }
        QCOMPARE(weeks.size(), 5040U);
        QVERIFY(shuffledWeek(DealNumber{1405}) == (Week{Wind, Rain, Sun, Snow, Rainbow, Thunder, Heat}));
    }

    void aCowKeepsTheWorthOfItsDay() {
        const PlayedGame game = thefts({Rainbow, Heat}, "3 1 1 1 1 2", "steal allow steal allow steal allow");
        QCOMPARE(game.standings()[Seat{0}].score, 6);
        QCOMPARE(seenFrom<bandida::Bandida>(game).now.ranchers[Seat{0}].ranch.size(), 2);
    }

    void aLeftCowComesBackOnTheDayThatWasForetold() {
        using namespace bandida;
        int returns = 0;
        for (std::uint32_t number = 0; number < 60; ++number) {
            const auto deal = static_cast<DealNumber>(number);
            const int seats = 2 + static_cast<int>(number % 3);
            Random random{number};
            const Record record{{.kind = &kind(),
                                 .options = {1, number % 2 == 0},
                                 .seatCount = seats,
                                 .deal = deal,
                                 .week = shuffledWeek(deal)},
                                {}};
            const View<Bandida> view = seenFrom<Bandida>(playedOut(record, random).played);
            PerSeat<FixedList<Weather, 5>> foretold;
            PerSeat<int> turns;
            for (std::size_t event = 0; event < view.events.size(); ++event) {
                if (const auto* left = std::get_if<Left>(&view.events[event])) {
                    foretold[left->seat].push_back(left->returnsIn);
                } else if (const auto* turned = std::get_if<TurnedUp>(&view.events[event])) {
                    QVERIFY(weatherAt(view, event) == weatherOn(view.week, turns[turned->seat]));
                    if (++turns[turned->seat] > pileSize(seats)) {
                        QVERIFY(weatherAt(view, event) == foretold[turned->seat].takeFirst());
                        ++returns;
                    }
                }
            }
        }
        QCOMPARE_GT(returns, 200);
    }

    void aGameInWhichEveryCowRunsAwayIsADraw() {
        const PlayedGame game = thefts({Thunder}, {}, QString("leave ").repeated(10));
        QVERIFY(!game.toMove());
        QVERIFY(winners(game.standings()).empty());
    }

    void aCowThatRanAwayDoesNotHoldUpAStandstill() {
        const PlayedGame game = thefts({Sun, Thunder}, {}, QString("leave ").repeated(10), {2, false});
        QVERIFY(seenFrom<bandida::Bandida>(game).now.phase == bandida::Phase::Standstill);
    }

    void nobodyCollectsMoreUnderTheRainbowThanTheyNeed() {
        const PlayedGame game = piles({Rainbow}, "8 8 8 8 1 1 1 1", "8 pass pass 1 8 pass pass");
        QVERIFY(!game.toMove());
        QCOMPARE(game.standings()[Seat{0}].score, 3);
    }

    void lightningStrikesWithoutSpecialsAndSparesADefuser() {
        QCOMPARE(piles({Thunder}, "8 8 1 1 2", "8 2 8 pass pass", {false, 3}).standings()[Seat{1}].score, 1);
        QCOMPARE(piles({Thunder}, "8 8 defuser 1 2", "8 2 8 pass defuser pass").standings()[Seat{0}].score,
                 1);
    }

    void everyLevelHeedsToday() {
        using namespace unexploded_cow;
        for (const Level level : allLevels) {
            QVERIFY(decisionOf(level, thefts({Snow}, "1", "steal")).move ==
                    AnyMove(bandida::Move::Challenge));
            QCOMPARE_LE(totalOf(firstPileOf(level, piles({Thunder}, "8 7 6 5")), Thunder), lightningsFuse);
            QCOMPARE_GE(totalOf(firstPileOf(level, piles({Rain}, "bomb12 bomb13 8 1")), Rain), 20);
            QCOMPARE_GE(totalOf(firstPileOf(level, piles({Wind}, "1 2 8 8")), Wind), 9);
        }
    }

    void hardAndExpertLeaveAThinCowForTheRainbow() {
        for (const Level level : {Level::Hard, Level::Expert}) {
            // The rival has no lasso left, and a cow that is left on the second day comes back on the sixth.
            const PlayedGame game =
                thefts({Sun, Heat, Sun, Sun, Sun, Rainbow}, "1 3", "steal challenge steal allow", {1, true});
            QVERIFY(decisionOf(level, game).move == AnyMove(bandida::Move::Leave));
        }
    }

    void hardAndExpertKeepAOneForTomorrowsWind() {
        for (const Level level : {Level::Hard, Level::Expert}) {
            const auto playsItBefore = [&](Weather tomorrow) {
                return firstPileOf(level, piles({Sun, tomorrow}, "8 8 8 1", {}, {false, 3}))
                    .contains(unexploded_cow::Card::One);
            };
            QVERIFY(playsItBefore(Sun));
            QVERIFY(!playsItBefore(Wind));
        }
    }

    void aDuelIsExactFromItsSecondTurnWhateverWasSolvedBefore() {
        const Week week = shuffledWeek(DealNumber{3});
        QVERIFY(decisionOf(Level::Expert, thefts(week, "1", "leave")).isExact);
        QVERIFY(!decisionOf(Level::Expert, thefts(week, "1", {})).isExact);
    }

    void aShuffledWeekChangesFromGameToGameAndOnesOwnStays() {
        seedNewGames(1);
        Random random{1};
        for (const WeatherChoice& weather :
             {WeatherChoice(), WeatherChoice::shuffled(), WeatherChoice{.own = {Rain, Sun}}}) {
            const QList<RecordSeat> seats{{"A"}, {"B"}};
            LoadedGame game =
                newGame(bandida::kind(), {2, true}, seats, {.winsNeeded = 2, .weather = weather});
            for (int games = 0; games < 5; ++games) {
                game = nextGame(playedOut(game.record, random), seats);
                QVERIFY(game.record.transcript.week == weather.weekFor(game.record.transcript.deal));
                QCOMPARE(formatRecord(game.record).contains("weather"), weather.isOn());
            }
        }
    }
};

GAVESTAN_SUITE(weather, WeatherTest)

} // namespace gavestan::test

#include "weather_test.moc"
