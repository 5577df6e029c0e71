#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/phone_room.h"
#include "tests/support/solo_steps.h"
#include "tests/support/staged.h"
#include "tests/support/table_checks.h"
#include "tests/support/test_main.h"
#include "tests/ui/screen_reader.h"
#include "ui/kit/carpet_screen.h"
#include "ui/present/weather_wording.h"
#include "ui/unexploded_cow/awards.h"

#include <QJsonArray>
#include <QTest>

namespace gavestan::test {

class WeatherAtTheTableTest : public Suite {
    Q_OBJECT

    using enum Weather;

    static Transcript under(const Week& week, const GameKind& kind, const QString& deck,
                            const QString& moves = {}) {
        return staged(kind, kind.preset(Preset::Family, 2), 2, deck, moves, {.week = week}).transcript();
    }

    static QList<int> numbersInHand(const AppFixture& app) {
        QList<int> numbers;
        for (const CardWidget* card : app.offeredCards()) {
            numbers.append(card->appearance().look.number);
        }
        return numbers;
    }

    static QString logOf(const AppFixture& app) {
        QStringList sentences;
        for (int row = 0; row < app.table().log().rowCount(); ++row) {
            sentences.append(app.table().log().index(row).data().toString());
        }
        return sentences.join(u'\n');
    }

    static double luminanceOf(const QColor& colour) {
        const auto linear = [](double part) { return std::pow((part + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    }

private slots:
    void theTableKeepsInStepThroughWholeGames() {
        for (const GameKind* kind : allGames()) {
            for (int seats = 2; seats <= kind->facts().mostSeats; ++seats) {
                const AppFixture app(instantFlags(seats % 2 == 0 ? "fa" : "en"));
                const TableWatch watch(app);
                const auto deal = static_cast<DealNumber>(seats);
                Random random{static_cast<std::uint64_t>(seats)};
                app.deal({.kind = kind,
                          .options = kind->preset(seats == 3 ? Preset::Booklet : Preset::Family, seats),
                          .seatCount = seats,
                          .deal = deal,
                          .week = shuffledWeek(deal)},
                         personAndBots(seats));
                for (app.playOut(); !app.isOver();) {
                    app.act(random);
                }
                QCOMPARE(watch.firstDifference(), "");
                app.click("again");
                QVERIFY(app.session().matchOptions().weather == WeatherChoice::shuffled());
            }
        }
    }

    void cardsShowWhatTheyCountToday() {
        const AppFixture app(instantFlags());
        const QList<std::pair<Weather, QList<int>>> days{
            {Sun, {2, 8, 13, 0}}, {Wind, {7, 1, 13, 0}}, {Heat, {2, 8, 8, 0}}, {Rain, {2, 8, 10, 0}}};
        for (const auto& [weather, numbers] : days) {
            app.deal(under({weather}, unexploded_cow::kind(), "2 8 bomb13 defuser"), personAndBots(2));
            QCOMPARE(numbersInHand(app), numbers);
            app.press(Qt::Key_1, "1");
            app.press(Qt::Key_3, "3");
            QCOMPARE(app.table().readouts().meter->value, numbers[0] + (weather == Rain ? 10 : 0));
        }
    }

    void aThirdCardInTheSnowIsRefusedWithTheReason() {
        const AppFixture app(instantFlags());
        app.deal(under({Snow, Sun}, unexploded_cow::kind(), "1 2 3 4"), personAndBots(2));
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_3}) {
            app.press(key, QChar(key));
        }
        app.click("tick");
        app.click("choice-0");
        QVERIFY(app.table().line().contains("only two cards"));
        app.press(Qt::Key_3, "3");
        app.click("choice-0");
        app.playOut();
        QVERIFY(app.table().isOnStage());
        QVERIFY2(app.session().queuedFor(Seat{0}).empty(), "no pass is left over for tomorrow");
    }

    void leaveShowsTheDayOfReturnOrThatTheCowWouldRunAway() {
        const AppFixture app(instantFlags());
        app.deal(under({Heat, Sun, Sun, Sun, Sun, Rainbow}, bandida::kind(), "3"), personAndBots(2));
        QCOMPARE(described(app, "choice-0"), "Today it is worth 2 points.");
        QCOMPARE(described(app, "choice-1"),
                 "It would come back in 5 days, worth 6. That day's weather: Rainbow.");
        QVERIFY(app.table().readouts().dayMarks == (std::vector<DayMark>{{5, "figure-golden-cow", true}}));
        app.deal(under({Thunder}, bandida::kind(), "3"), personAndBots(2));
        QCOMPARE(described(app, "choice-1"), "It would run away.");
    }

    void theShowdownTellsWhatTheWeatherDid() {
        const AppFixture app(instantFlags());
        app.deal(under({Rain, Thunder, Rainbow}, unexploded_cow::kind(), "bomb12 8 1 1 8 8 2 2",
                       "bomb12 pass pass 8 pass 8 pass 1 2 pass pass"),
                 personAndBots(2));
        for (const char* words :
             {"A new day: Rain.", "wet Bomb fizzles", "Lightning!", "the rainbow brings a second cow"}) {
            QVERIFY2(logOf(app).contains(words), words);
        }
    }

    void nobodyGetsTheCreditForWhatLightningBlowsUp() {
        const GameKind& kind = unexploded_cow::kind();
        const PlayedGame game = staged(kind, kind.preset(Preset::Family, 2), 2, "1 1 2 2 8 8 3 3",
                                       "1 8 pass 8 pass", {.week = {Thunder}});
        QCOMPARE(game.standings()[Seat{0}].score, 1);
        QCOMPARE(unexploded_cow::rivalsBlownUp(*game.view(Viewpoint::allCardsUp()))[Seat{0}], 0);
    }

    void aTapOnAnyDayExplainsItAndAScreenReaderFindsToday() {
        const AppFixture app(instantFlags());
        app.deal(under({Wind, Snow}, bandida::kind(), "1"), personAndBots(2));
        QVERIFY(findAccessible(app.window(), QAccessible::Button, "Today: Wind"));
        QVERIFY(!app.find("weekday-2"));
        app.click("weekday-1");
        QVERIFY(app.find<Dialog>()->accessibleText().description().startsWith("Lassos are free"));
        app.click("done");
        app.deal(bandida::kind(), personAndBots(2), 1);
        QVERIFY(!app.find("week"));
        QVERIFY(!app.find("weekday-0"));
    }

    void undoGoesBackToYesterday() {
        const AppFixture app(instantFlags());
        app.deal(under({Rain, Wind}, bandida::kind(), "1"), personAndBots(2));
        app.click("choice-0");
        app.playOut();
        QCOMPARE(app.table().day(), 1);
        app.click("undo");
        QCOMPARE(app.table().day(), 0);
        QCOMPARE(differenceFromView(app), "");
    }

    void theDayTurnsInUnderASecondAndLosesNoContrast() {
        QCOMPARE_LT(turnOfTheDay({}).length(), 1000);
        for (const Carpet carpet : {Carpet::Madder, Carpet::Indigo}) {
            for (const Weather weather : allWeathers) {
                QCOMPARE_LE(luminanceOf(lampColour(carpet, weather)),
                            luminanceOf(lampColour(carpet, std::nullopt)));
            }
        }
    }

    void theSetUpRemembersAWeekOfOnesOwn() {
        AppFixture app(instantFlags());
        app.click("set-up");
        QVERIFY(!app.settings().setUp().weather().isOn());
        for (const char* button :
             {"weather", "own-week", "weather-rain", "weather-heat", "weather-wind", "own-day-1", "done"}) {
            app.click(button);
        }
        app.restart(instantFlags());
        app.click("set-up");
        app.click("play");
        QVERIFY(app.session().week() == (Week{Rain, Wind}));
        app.click("home");
        app.click("set-up");
        app.click("weather-switch");
        QVERIFY(!app.settings().setUp().weather().isOn());
        app.click("weather-switch");
        QVERIFY(app.settings().setUp().weather() == WeatherChoice::shuffled());
    }

    void thePodiumOffersItOnceAfterAFewGamesAndThenTheLesson() {
        AppFixture app(instantFlags(), AppFixture::Family::IsNew);
        app.settings().noteLessonOffered(bandida::kind());
        for (int game = 0; game < 3; ++game) {
            QVERIFY(!app.find("try-weather"));
            app.finishWonBy(bandida::kind(), personAndBots(2), seatAt(game % 2));
        }
        app.click("try-weather");
        app.click("skip-lesson");
        QCOMPARE(app.session().week().size(), longestWeek);
        QVERIFY(app.settings().setUp().weather().isShuffled);
        app.restart(instantFlags());
        app.finishWonBy(bandida::kind(), personAndBots(2), Seat{1});
        QVERIFY(!app.find("try-weather"));
    }

    /// A slow reader takes a third of a second for a word, and a child a second for a touch.
    void eachLessonIsWonInUnderTwoMinutes() {
        for (const GameUi& game : allGameUis()) {
            const AppFixture app(instantFlags());
            app.click("set-up");
            app.click(idOf(game.kind));
            app.click("home");
            app.click("learn");
            double seconds = 0;
            connect(&app.screen().queue(), &AnimationQueue::stepBegan, this,
                    [&](const Step& step) { seconds += step.length() / 1000.0; });
            const TableWatch watch(app);
            for (app.click("learn-weather"); !app.isOver(); app.followTheHand()) {
                ++seconds;
            }
            for (const Lesson::Beat& beat : game.weatherLesson->beats) {
                seconds += static_cast<double>((beat.words() + textOf(beat.verdict)).count(u' ') + 1) / 3;
            }
            qInfo() << game.wording.title() << seconds << "s";
            QCOMPARE_LT(seconds, 120);
            QCOMPARE(watch.firstDifference(), "");
            QVERIFY(hasWon(app.session().view(Viewpoint::spectator())->standings, Seat{0}));
            app.screen().queue().disconnect(this);
            app.click("again");
            QVERIFY(app.session().matchOptions().weather.isShuffled);
        }
    }

    void aPhoneIsToldTheDaysToComeAndWhatItsCardsCount() {
        const AppFixture app(instantFlags());
        PhoneRoom room(app);
        room.deal(under({Wind, Snow}, unexploded_cow::kind(), "2 8 bomb13 defuser"), personAndBots(2),
                  {Seat{0}});
        const QJsonValue table = room.table(0);
        QCOMPARE(table["week"]["days"][0]["brief"].toString(), "Small turns big");
        QCOMPARE(table["hand"]["cards"][0]["number"].toString(), "7");
        QCOMPARE(table["hand"]["cards"][0]["change"]["usual"].toString(), "2");
        room.playUntil([&] { return app.table().day() == 1; });
        QCOMPARE(room.table(0).value("week")["days"][0]["name"].toString(), "Snow");
    }

    void theFlagGivesAShuffledWeekThatFollowsTheDeal() {
        const AppFixture app({"--game", "bandida", "--deal", "1405", "--weather", "week"});
        QVERIFY(app.session().week() == shuffledWeek(DealNumber{1405}));
    }
};

GAVESTAN_SUITE(weather, WeatherAtTheTableTest)

} // namespace gavestan::test

#include "weather_test.moc"
