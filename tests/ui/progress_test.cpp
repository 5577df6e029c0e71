#include "core/game/registry.h"
#include "core/records/record_reader.h"
#include "core/records/record_writer.h"
#include "core/session/puzzle_mode.h"
#include "core/unexploded_cow/rules/rules.h"
#include "tests/support/journey_play.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "tests/support/travels.h"
#include "ui/parts/host_card.h"
#include "ui/progress/family_figures.h"
#include "ui/progress/progress.h"
#include "ui/screens/book/figures.h"

#include <QTest>

namespace gavestan::test {

class ProgressTest : public Suite {
    Q_OBJECT

    static Player sara() { return person("Sara"); }
    static Family sarasFamily() { return {{personCalled("Sara")}}; }

    static PastGame pastGame(LoadedGame game, const QString& id) {
        game.record.id = id;
        return PastGame::of(game, {}, sarasFamily());
    }

    /// The first of the expert's games at the stop that meets all three goals.
    static LoadedGame perfectGameAt(const Stop& stop) {
        for (Random random{1};;) {
            if (LoadedGame game = playedAt(stop, sara(), Level::Expert, Clovers::None, random);
                starsOf(game).all()) {
                return game;
            }
        }
    }

    static PersonProgress withDaysSolved(const QList<int>& daysFromToday) {
        PersonProgress progress;
        for (const int day : daysFromToday) {
            progress.puzzleDays.insert(usualDay.addDays(day));
        }
        return progress;
    }

private slots:
    void theRoadHasSixPlacesWithEveryTableSizeAndEndsAtTheFox() {
        QCOMPARE(stopsOn(Road::AfterTheFox).size(), 30U);
        std::set<std::pair<const GameKind*, qsizetype>> tables;
        std::set<Character> hosts;
        std::set<Reward> rewards;
        for (const Place& place : story().places) {
            hosts.insert(place.host);
            rewards.insert(place.reward);
            QCOMPARE(
                std::ranges::count_if(place.stops, [](const Stop& stop) { return stop.puzzle.has_value(); }),
                2);
            for (const Stop& stop : place.stops) {
                QVERIFY(stop.puzzle || std::ranges::count(stop.rivals, hostOf(stop), &Player::portrait) == 1);
                tables.emplace(stop.kind, stop.rivals.size() + 1);
            }
        }
        QCOMPARE(hosts.size(), 6U);
        QCOMPARE(rewards.size(), 6U);
        for (const GameKind* kind : allGames()) {
            for (int seats = kind->facts().fewestSeats; seats <= kind->facts().mostSeats; ++seats) {
                QVERIFY(tables.contains({kind, seats}));
            }
        }
        QVERIFY(hostOf(*stopsOn(Road::AfterTheFox).back()) == Portrait::Fox);
    }

    void everyPictureExistsAndEachBadgeHasItsOwn() {
        QStringList arts;
        for (const Badge& badge : story().badges) {
            arts.append(badge.art);
        }
        QCOMPARE(arts.removeDuplicates(), 0);
        QCOMPARE(arts.size(), 24);
        for (const Stop* stop : stopsOn(Road::AfterTheFox)) {
            std::ranges::copy_if(stop->illustration, std::back_inserter(arts), [&](const QString& name) {
                return !named<AnyCard>(stop->kind->facts().cardNames, name);
            });
            std::ranges::transform(stop->goals, std::back_inserter(arts), &Goal::art);
        }
        for (const QString& art : std::as_const(arts)) {
            QVERIFY2(art.isEmpty() || QFile::exists(":/art/" + art + ".svg"), qPrintable(art));
        }
    }

    void aHostShowsTheCardsThatItsStopNames() {
        for (const auto& [index, expected] : {std::pair(2, QList{7, 5, 13}), std::pair(20, QList{3, 3, 3})}) {
            const Stop& stop = *stopsOn(Road::AfterTheFox).at(index);
            QList<int> numbers;
            std::ranges::transform(looksOf(stop.illustration, *stop.kind), std::back_inserter(numbers),
                                   &CardLook::number);
            QCOMPARE(numbers, expected);
        }
    }

    void everyStarOfEveryGameCanBeEarned() {
        for (const Stop* stop : stopsOn(Road::AfterTheFox)) {
            Random random{static_cast<std::uint64_t>(stop->number)};
            Stars earned;
            for (int games = 0; !stop->puzzle && !earned.all(); ++games) {
                QVERIFY2(games < 200, qPrintable(stop->idea()));
                earned |= starsOf(playedAt(*stop, sara(), Level::Hard, Clovers::None, random));
            }
        }
    }

    /// The hosts' lines speak of these answers.
    void theStopsPuzzlesAreTheOnesThatWereChosen() {
        QStringList answers;
        for (const Stop* stop : stopsOn(Road::AfterTheFox)) {
            if (stop->puzzle) {
                answers.append(jsonText(namesToJson(stop->kind->facts().moveNames,
                                                    PosedPuzzle(*stop->puzzle).puzzle.solution))
                                   .remove(u'"'));
            }
        }
        QCOMPARE(
            answers.join(u' '),
            "[allow] [6,6] [challenge] [2,3,8] [allow] [7,7] [leave] [3,8,bomb13] [challenge] [4,7,bomb12] [steal] [7,8,bomb15]");
    }

    void aPuzzleStopGivesItsStarsForEverHarderPuzzles() {
        for (const Stop* stop : stopsOn(Road::AfterTheFox)) {
            Stars earned;
            for (std::size_t star = 0; stop->puzzle && star < goalsAtAStop; ++star) {
                LoadedGame game = solved({nextPuzzleAt(*stop, earned, 7)}, sara());
                game.record.stop = stop->number;
                earned |= starsOf(game);
                QCOMPARE(earned.count(), star + 1);
                game.record.puzzle->number = 2;
                QVERIFY(!starsOf(game)[2]);
            }
        }
    }

    void aStopThatAsksForACardDealsItToTheTraveller() {
        const QMap<int, QStringList> asked{{5, {"bomb"}},
                                           {11, {"bomb"}},
                                           {15, {"bomb", "defuser"}},
                                           {20, {"bomb"}},
                                           {25, {"bomb", "defuser"}},
                                           {28, {"defuser"}}};
        for (const int number : asked.keys()) {
            const Stop& stop = *stopsOn(Road::AfterTheFox).at(number - 1);
            Random random{2};
            for (int deals = 0; deals < 50; ++deals) {
                const LoadedGame game = dealAt(stop, playersAtStop(stop, {sara()}, Clovers::None), random);
                const auto view =
                    seenFrom<unexploded_cow::UnexplodedCow>(game.played, Viewpoint::of(travellersSeat));
                QString hand;
                for (const auto card : view.now.hands[travellersSeat]) {
                    hand += toQString(nameOf(stop.kind->facts().cardNames, AnyCard(*card)));
                }
                for (const QString& card : asked[number]) {
                    QVERIFY2(hand.contains(card), qPrintable(QString::number(number) + ": " + hand));
                }
            }
        }
    }

    /// If a stop or a bot has changed, `tests/tools/bots journey-deals` finds them anew, and tries them all.
    void theStopsDealsStillAllowEveryGoalAgainstTheirRivals() {
        for (const Stop* stop : stopsOn(Road::AfterTheFox)) {
            QCOMPARE(std::set(stop->deals.begin(), stop->deals.end()).size(), stop->puzzle ? 0U : 200U);
            for (int place = 0; place < std::ssize(stop->deals); place += 100) {
                QVERIFY2(allowsEveryGoal(*stop, stop->deals.at(place), place), qPrintable(stop->idea()));
            }
        }
    }

    void helpEarnsTheFirstStarOnly() {
        LoadedGame game = perfectGameAt(*stopsOn(Road::AfterTheFox).front());
        const Record clean = game.record;
        for (const Help help : {Help::Hint, Help::Undo, Help::Seen}) {
            game.record = clean;
            game.record.markHelped(help);
            QCOMPARE(starsOf(game), Stars(1));
        }
        game.record = clean;
        game.record.transcript.headStart[travellersSeat] = Clovers::One;
        QCOMPARE(starsOf(game), Stars(1));
    }

    void aGameThatIsNotTheStopsEarnsNothing() {
        LoadedGame game = perfectGameAt(*stopsOn(Road::AfterTheFox).front());
        for (const int other : {2, 3, 10, 26, 200}) {
            game.record.stop = static_cast<StopNumber>(other);
            QCOMPARE(starsOf(game), Stars());
        }
        QVERIFY(
            playOnFrom(perfectGameAt(*stopsOn(Road::AfterTheFox).front()).record, 3).record.isFamilyGame());
    }

    void aStopAndAPuzzleSurviveTheFile() {
        LoadedGame game = solved({puzzleOn(usualDay), usualDay, 3}, sara());
        game.record.stop = StopNumber{4};
        const QByteArray written = formatRecord(game.record);
        QVERIFY(parseRecord(written).record == game.record);

        const Record odd = parseRecord(QByteArray(written).replace(R"("grade":2)", R"("grade":9)")).record;
        QVERIFY(!odd.puzzle);
        QVERIFY2(formatRecord(odd).contains(R"("grade":9)"), "a later release's note is kept");
    }

    void gamesCountOnceAndInAnyOrder() {
        const Stop& stop = *stopsOn(Road::AfterTheFox).front();
        Random random{3};
        QList<PastGame> games;
        while (games.size() < 12) {
            games.append(pastGame(playedAt(stop, sara(), Yardstick::Random, Clovers::None, random),
                                  QString::number(games.size())));
        }
        Progress once;
        Progress merged;
        for (qsizetype game = 0; game < games.size(); ++game) {
            once.count(games.at(game));
            merged.count(games.at(games.size() - 1 - game));
            merged.count(games.at(game));
        }
        const PersonProgress progress = merged.of(sara().id);
        QCOMPARE(progress.games, 12);
        QCOMPARE(progress.trail.at(stop).stars, Stars(7));
        for (const Badge& badge : story().badges) {
            QCOMPARE(progress.countToward(badge), once.of(sara().id).countToward(badge));
        }
        QCOMPARE(merged.of("somebody else").trail.starCount(), 0);
    }

    void theJourneyIsToldApartAndPuzzlesStayOutOfTheFamilysFigures() {
        LoadedGame won = perfectGameAt(*stopsOn(Road::AfterTheFox).front());
        QList<PastGame> games{pastGame(solved({puzzleOn(usualDay), usualDay}, sara()), "puzzle"),
                              PastGame::of(won, "stop", sarasFamily())};
        won.record.stop.reset();
        games.append(PastGame::of(won, "family", sarasFamily()));

        Progress progress;
        std::ranges::for_each(games, [&](const PastGame& game) { progress.count(game); });
        QCOMPARE(progress.meetings().between(sara(), Character::Kakoli).games(), 1);
        const Figures figures = figuresOf(sara().id, nullptr, games);
        const FamilyTally tally = leadersOf(nullptr, games).first();
        QCOMPARE((QList{figures.played, figures.playedOnTheJourney, tally.played, tally.onTheJourney}),
                 (QList{2, 1, 2, 1}));
        QCOMPARE(progress.of(sara().id).games, 2);
    }

    void aStreakIsTheRunOfDaysThatReachesToday() {
        QCOMPARE(withDaysSolved({-2, -1}).streak(usualDay), 2);
        QCOMPARE(withDaysSolved({-2, -1, 0}).streak(usualDay), 3);
        QCOMPARE(withDaysSolved({-3, -2}).streak(usualDay), 0);
        QCOMPARE(withDaysSolved({-5, -4, -3, -1, 0}).streak(usualDay), 2);
        QCOMPARE(withDaysSolved({-5, -4, -3, -1, 0}).longestStreak(), 3);
        for (const int daysSetBack : {1, 2, 3}) {
            QCOMPARE(withDaysSolved({-2, -1, 0}).streak(usualDay.addDays(-daysSetBack)), 3);
        }
        QVERIFY2(withDaysSolved({-2, -1, 0, 400}).streak(usualDay) == 3, "the clock was once far ahead");
        QCOMPARE(withDaysSolved({-36, -35, 365}).streak(usualDay), 0);
    }

    void anEveningEndsAfterSomeHoursWithoutAGame() {
        LoadedGame won = perfectGameAt(*stopsOn(Road::AfterTheFox).front());
        won.record.stop.reset();
        const auto at = [](int hour) { return QDateTime(usualDay, {0, 0}).addSecs(qint64{hour} * 3600); };
        QList<PastGame> games;
        for (const int hour : {12, 21, 24, 27, 28, 9000}) {
            won.record.started = at(hour);
            games.append(PastGame::of(won, QString::number(hour), sarasFamily()));
        }
        const auto wonBy = [&](int hour) { return tonightsLeaders(games, at(hour)).value(0).won; };
        QCOMPARE((QList{wonBy(13), wonBy(20), wonBy(25), wonBy(30), wonBy(33)}), (QList{1, 0, 2, 4, 0}));
        QVERIFY(tonightsLeaders(games, at(30)).first().leads);

        won.record.started = at(-100);
        won.record.finished = at(29);
        games.append(PastGame::of(won, "continued", sarasFamily()));
        QCOMPARE(wonBy(30), 5);
    }

    void aPuzzlesAnswerWinsAtEveryGradeInBothGames() {
        for (int day = 0; day < 14; ++day) {
            QVERIFY(PuzzleMode::isSolved(
                *solved({puzzleOn(usualDay.addDays(day))}, sara()).played.view(Viewpoint::spectator())));
        }
    }
};

GAVESTAN_SUITE(progress, ProgressTest)

} // namespace gavestan::test

#include "progress_test.moc"
