#include "core/bandida/kind.h"
#include "core/game/registry.h"
#include "core/records/record_reader.h"
#include "core/records/record_writer.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/journey_play.h"
#include "tests/support/phone_room.h"
#include "tests/support/solo_steps.h"
#include "tests/support/test_main.h"
#include "tests/support/travels.h"
#include "tests/support/way_home_steps.h"

#include <QJsonDocument>
#include <QLineEdit>
#include <QTest>

namespace gavestan::test {

class WayHomeTest : public Suite {
    Q_OBJECT

private slots:
    void init() override {
        Suite::init();
        seedNewGames(18);
    }

    void eighteenStopsHaveTheirOwnWeeksAndATableForEveryCompany() {
        QCOMPARE(stopsOn(Road::Home).size(), 18U);
        QCOMPARE(stopsOn(Road::Home).front()->number, StopNumber{31});
        std::set<Weather> skies;
        QStringList weeks;
        for (const Place& place : placesOn(Road::Home)) {
            skies.insert(*place.weather);
            QCOMPARE(place.stops.size(), 3U);
            QVERIFY(std::ranges::count(place.stops, &bandida::kind(), &Stop::kind) > 0);
            QVERIFY(std::ranges::count(place.stops, &unexploded_cow::kind(), &Stop::kind) > 0);
            for (const Stop& stop : place.stops) {
                QVERIFY(stop.week.contains(*place.weather));
                weeks.append(jsonText(namesToJson(weatherNames, stop.week)));
            }
        }
        QCOMPARE(skies.size(), 6U);
        QCOMPARE(weeks.removeDuplicates(), 0);
        QVERIFY(hostOf(*stopsOn(Road::Home).back()) == Portrait::Fox);
        QCOMPARE(stopsOn(Road::Home).back()->week.size(), longestWeek);

        for (const Stop* table : tablesOnTheWayHome()) {
            const Players players = playersAtStop(*table, guestsFor(*table), Clovers::None);
            QVERIFY(table->kind->facts().sideTables.allow(players.sides()));
            QCOMPARE(players.peopleOn(Side::First).size(), table->companySize);
            QCOMPARE_GE(players.sides().sizeOf(Side::First), 2);
            std::set<QString> ids;
            for (const Seat seat : allSeats(players.seatCount())) {
                QVERIFY2(ids.insert(players[seat].id).second, "no animal has two chairs");
            }
            QStringList arts = table->illustration;
            std::ranges::transform(table->goals, std::back_inserter(arts), &Goal::art);
            for (const QString& art : std::as_const(arts)) {
                QVERIFY2(art.isEmpty() || named<AnyCard>(table->kind->facts().cardNames, art) ||
                             QFile::exists(":/art/" + art + ".svg"),
                         qPrintable(art));
            }
        }
    }

    /// If a stop or a bot has changed, `tests/tools/bots way-home-tuning` finds the deals anew.
    void eachTablesDealsStillAllowEveryGoalAndNoGoalIsAGift() {
        for (const Stop* table : tablesOnTheWayHome()) {
            QCOMPARE(std::set(table->deals.begin(), table->deals.end()).size(), 48U);
            QVERIFY2(allowsEveryGoal(*table, table->deals.front(), 0), qPrintable(table->idea()));
            Random random{1};
            Stars alwaysMet = ~Stars();
            for (int games = 0; alwaysMet.any(); ++games) {
                QVERIFY2(games < 100, qPrintable(table->idea()));
                alwaysMet &= starsOf(
                    playedAt(*table, guestsFor(*table), allLike(Yardstick::Random), Clovers::None, random));
            }
        }
    }

    void aGameSurvivesTheFileAndEarnsStarsOnlyAtItsOwnTable() {
        const Stop& stop = *stopsOn(Road::Home).at(1)->fittedTo(3);
        Random random{1};
        const Record record =
            playedAt(stop, guestsFor(stop), allLike(Level::Medium), Clovers::None, random).record;
        QCOMPARE(stopOf(parseRecord(formatRecord(record)).record), &stop);
        Record other = record;
        other.transcript.week = {Weather::Sun};
        QVERIFY(stopOf(other) == nullptr);
        for (const int number : {1, 3, 31, 49}) {
            other = record;
            other.stop = static_cast<StopNumber>(number);
            QVERIFY(stopOf(other) == nullptr);
        }
    }

    void ofMoreThanFourSomebodyRests() {
        AppFixture app(instantFlags());
        const QStringList family = rememberFive(app);
        app.settings().setCompany(family);
        openWayHome(app);
        app.click("rests-1");
        app.restart(instantFlags());
        QCOMPARE(app.settings().preferences().company.last(), family.at(1));
        app.click("journey");
        app.click("rests");
        const Players travellers = app.window().shell().navigator.audience();
        QCOMPARE(travellers.seatCount(), mostWayfarers);
        QVERIFY(!travellers.seatOf(family.first()) && travellers.seatOf(family.at(1)));
    }

    void afterThreeLossesTheAnimalsEaseOffForTheFirstStarOnly() {
        AppFixture app(instantFlags());
        travelHome(app, 17);
        const Stop& last = *stopsOn(Road::Home).back();
        for (const std::uint64_t loss : {1, 2, 3}) {
            loseAt(app, last, loss);
        }
        app.restart(instantFlags());
        openWayHome(app);
        openNextStop(app);
        app.click("take-clovers");
        app.playOut();
        app.click("choice-0");
        app.restart(instantFlags());
        app.click("continue");
        app.screen().restart();
        const Player fox = app.session().players()[Seat{1}];
        QVERIFY(fox.portrait == Portrait::Fox);
        QCOMPARE_LT(fox.bot->height(), last.rivals.first().bot->height());
        playWell(app, Level::Medium);
        QVERIFY(hadHelp(app.session().finishedGame().record));
    }

    void aPlacesGoodbyeWaitsWhileItsLastStopIsPlayedAgain() {
        AppFixture app(instantFlags());
        travelHome(app, 2);
        app.restart(instantFlags());
        openWayHome(app);
        openNextStop(app);
        app.click("play-stop");
        for (bool isFinished = false; !isFinished; app.click("again")) {
            playWell(app, Level::Medium);
            isFinished = trailOf(app, Road::Home).hasFinished(placesOn(Road::Home).front());
        }
        playWell(app, Level::Medium);
        app.click("go-back");
        QVERIFY(app.find("use-keepsake"));
    }

    void aStopOfEitherRoadIsPlayedFromAPhone_data() {
        QTest::addColumn<bool>("isHomeward");
        QTest::newRow("after the fox") << false;
        QTest::newRow("home") << true;
    }

    void aStopOfEitherRoadIsPlayedFromAPhone() {
        QFETCH(const bool, isHomeward);
        const AppFixture app(instantFlags());
        PhoneRoom room(app);
        app.click("journey");
        if (isHomeward) {
            app.click("other-road");
            app.click("traveller");
        }
        app.click(isHomeward ? "company-phones" : "phones");
        room.scan(0);
        for (const char* button : {"done", isHomeward ? "stop-31" : "stop-1", "go-on", "play-stop"}) {
            app.click(button);
        }
        app.click("phones");
        QVERIFY2(!app.find("chip-1") && !app.find("stand-in") && !app.find("somebody-else"),
                 "a stop keeps its table");
        app.click("done");
        room.playUntil([&] { return app.isOver(); });
        const Road road = isHomeward ? Road::Home : Road::AfterTheFox;
        QCOMPARE(trailOf(app, road).at(*stopsOn(road).front()).tries, 1);
    }

    void everyLessonIsLearntFromAPhone_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("lesson");
        for (const char* game : {"bandida", "unexploded-cow"}) {
            for (const char* lesson : {game, "weather", "sides"}) {
                QTest::addRow("%s %s", game, lesson) << game << lesson;
            }
        }
    }

    void everyLessonIsLearntFromAPhone() {
        QFETCH(const QString, game);
        QFETCH(const QString, lesson);
        const AppFixture app(instantFlags());
        PhoneRoom room(app);
        SetUp setUp = app.settings().setUp();
        setUp.setGame(*findGame(game.toStdString()));
        app.settings().setSetUp(setUp);
        for (const QString& button : QStringList{"journey", "home", "learn", "learn-" + lesson, "phones"}) {
            app.click(button);
        }
        room.scan(0);
        app.click("done");
        for (app.playOut(); !app.isOver(); app.playOut()) {
            const QJsonObject table = room.table(0);
            const QString words = textOf(app.controller().guidance().value_or(Guidance()).words);
            QVERIFY2(words.isEmpty() || QJsonDocument(table).toJson().contains(words.toUtf8()),
                     qPrintable(words));
            QVERIFY(!words.contains("tick"));
            QJsonArray buttons = table["buttons"].toArray();
            for (const QJsonValue card : table["hand"]["cards"].toArray()) {
                buttons = card["isHinted"].toBool() ? card["buttons"].toArray() : buttons;
            }
            QJsonArray allowed;
            for (const QJsonValue button : std::as_const(buttons)) {
                if (button["whyNot"].toString().isEmpty()) {
                    allowed.append(button);
                }
            }
            QCOMPARE(allowed.size(), 1);
            QCOMPARE(room.tap(0, allowed.first()), 204);
        }
        QVERIFY(hasWon(app.session().finishedGame().played.standings(), Seat{0}));
    }
};

GAVESTAN_SUITE(way_home, WayHomeTest)

} // namespace gavestan::test

#include "way_home_test.moc"
