#include "core/bandida/kind.h"
#include "core/game/registry.h"
#include "core/records/qt_text.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/every_table.h"
#include "tests/support/solo_steps.h"
#include "tests/support/staged.h"
#include "tests/support/table_checks.h"
#include "tests/support/test_main.h"
#include "tests/support/way_home_steps.h"
#include "tests/ui/leaks.h"
#include "ui/bandida/pieces.h"
#include "ui/parts/rules_dialog.h"
#include "ui/screens/replay/chance_chart.h"
#include "ui/screens/replay/mistakes_panel.h"
#include "ui/unexploded_cow/pieces.h"

#include <QSemaphore>
#include <QTest>
#include <QThreadPool>

namespace gavestan::test {

class LearningTest : public Suite {
    Q_OBJECT

    static QStringList instant() { return {"--lang", "en", "--pace", "instant"}; }
    static QString guidance(const AppFixture& app) {
        return app.find<CachedDrawing>("guidance")->accessibleText().name();
    }

    static QString wordsOn(const AppFixture& app) {
        QStringList words;
        for (const CachedDrawing* drawing : app.find<Dialog>()->findChildren<CachedDrawing*>()) {
            if (drawing->isVisible()) {
                words.append(
                    {textOf(drawing->accessibleText().name), textOf(drawing->accessibleText().description)});
            }
        }
        return words.join(u' ');
    }

    static void tapZone(const AppFixture& app, Zone zone, Face face) {
        app.click(app.pointAt(app.screen().view().cardLayer().whereIs(zone, face).center()));
    }

    /// Sara lets a golden cow go, and then follows the hints.
    static void playWithABlunder(AppFixture& app) {
        const Transcript opening = staged(bandida::kind(), {2, true}, 2, "3", "steal").transcript();
        Players players = personAndBots(2);
        players = Players({players[Seat{1}], players[Seat{0}]});
        app.deal(opening, players);
        for (app.click("choice-1"); !app.isOver(); app.followTheHand()) {
            app.click("hint");
        }
    }

private slots:
    void aHintNamesEachCardThatItTicksAndSaysWhatTheyWouldDo() {
        for (const char* hands : {"4 4 5 bomb13 1 6 6 7", "1 6 6 7 4 4 5 bomb13", "8 8 7 defuser 1 2 3 4"}) {
            const AppFixture app({"--lang", "en", "--pace", "instant"});
            app.deal(staged(*findGame("unexploded-cow"), {true, 3}, 2, hands).transcript(), personAndBots(2));
            app.click("hint");
            const Guidance hint = *app.controller().guidance();
            const QString cards = app.controller().game().coaching.lookOf(hint.moves, Weather::Sun).words;
            QVERIFY2(hint.words().startsWith(cards + ". ") && hint.words().contains("would"),
                     qPrintable(hint.words()));
            QCOMPARE(cards.count(u',') + cards.count(" and ") + 1,
                     std::ranges::count_if(app.offeredCards(), &CardWidget::showsTick));
        }
    }

    void aFamilyThatHasPlayedInSidesAndWeatherIsNotAskedIfItIsNewToThem() {
        const AppFixture app(instantFlags(), AppFixture::Family::IsNew);
        for (const char* button :
             {"set-up", "done", "sides-switch", "weather-switch", "play", "skip-lesson"}) {
            app.click(button);
        }
        QVERIFY(!app.session().week().empty() && !app.session().players().sides().empty());
        for (const char* button : {"home", "set-up", "play"}) {
            app.click(button);
        }
        QVERIFY(!app.find("skip-lesson") && app.screen().isVisible());
    }

    void theHandIsOnWhatItRingsInAWindowOfAnyShape() {
        for (const QSize size : {QSize(600, 1020), QSize(1700, 720), QSize(1024, 768)}) {
            for (const char* language : {"en", "fa"}) {
                const AppFixture app(instantFlags(language));
                app.resize(size);
                app.click("learn");
                app.click("learn-unexploded-cow");
                for (int touch = 0; touch < 2; ++touch, app.followTheHand()) { // a card, then a button
                    const auto* hand = app.find<PointingHand>();
                    const QRectF place = hand->handPlace();
                    QVERIFY(hand->target().contains(QPointF(place.center().x(), place.top())));
                    QVERIFY(app.screen().view().frame().contains(place));
                }
            }
        }
    }

    void theWayToALessonCanBeLeftWithoutAKeyboard() {
        const AppFixture app(instantFlags());
        app.settings().setCompany(rememberFive(app));
        app.click("learn");
        app.click("cancel");
        QVERIFY(!app.find<Dialog>());
        app.click("learn");
        app.click("learn-bandida");
        QVERIFY(app.find("learner-4"));
        app.click("cancel");
        QVERIFY(!app.find<Dialog>() && app.find("learn"));
    }

    void aLessonIsCompletedByFollowingTheHand_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("language");
        for (const GameKind* kind : allGames()) {
            for (const QString& language : toQStringList(languageCodes)) {
                QTest::newRow(qPrintable(toQString(kind->facts().id) + u' ' + language))
                    << toQString(kind->facts().id) << language;
            }
        }
    }

    void aLessonIsCompletedByFollowingTheHand() {
        QFETCH(const QString, game);
        QFETCH(const QString, language);
        const AppFixture app({"--lang", language});
        app.settings().set(&Preferences::waitAtShowdown, false); // a lesson waits all the same
        const TableWatch watch(app);
        app.click("learn");
        app.click("learn-" + game);
        const GameUi& ui = app.controller().game();
        QStringList said;
        for (app.playOut(); !app.isOver(); app.followTheHand()) {
            said.append(guidance(app));
            QCOMPARE_LT(said.size(), 40);
        }
        for (const Lesson::Beat& beat : ui.lesson.beats) {
            QVERIFY(said.contains(beat.words()));
            QVERIFY(!beat.verdict || said.contains(beat.verdict()));
            QCOMPARE(beat.words().contains(u'e'), language == "en");
        }
        const LoadedGame played = app.session().finishedGame();
        QVERIFY(played.record.transcript == ui.lesson.transcript(ui.kind));
        QVERIFY(hasWon(played.played.standings(), Seat{0}));
        QCOMPARE(watch.firstDifference(), "");
        const DataFolder folder(app.dataFolder());
        QVERIFY(folder.filesOn(DataFolder::Shelf::Finished).isEmpty());
        QVERIFY(folder.filesOn(DataFolder::Shelf::Autosave).isEmpty());
        app.click("again");
        QVERIFY(app.session().mode().features().saving);
        QVERIFY(&app.controller().game() == &ui);
    }

    void theLessonsShowEveryRule() {
        const auto story = [](const GameKind& kind) {
            const GameUi& ui = uiOf(kind);
            const Players players = personAndBots(ui.lesson.seatCount);
            const auto view = std::get<PlayedGame>(PlayedGame::replay(ui.lesson.transcript(kind)))
                                  .view(Viewpoint::spectator());
            QString all = ui.wording.resultNotes(*view, players).join(u' ');
            for (const Phrase& sentence : Narration(ui, players, view).sentences()) {
                all += sentence();
            }
            return all.remove(QChar(0x2068)).remove(QChar(0x2069));
        };
        installLanguage(Language::English);
        for (const char* event : {"Sara steals", "Sara leaves", "Sara lets it go", "Sara lassos it",
                                  "Kakoli lassos it", "no lasso left", "Last call"}) {
            QVERIFY2(story(bandida::kind()).contains(event), event);
        }
        for (const char* event : {"Sara passes", "5 and 3: a total of 8", "tie with 6", "Boom! Kakoli has 15",
                                  "no rival gets a cow", "cow from the bag",
                                  "Sara has 16, more than the fuse, but the Defuser"}) {
            QVERIFY2(story(unexploded_cow::kind()).contains(event), event);
        }
    }

    void aLessonTakesNoOtherMoveAndCanBeLeft() {
        const AppFixture app(instant());
        app.click("learn");
        app.click("learn-unexploded-cow");
        app.press(Qt::Key_1, "1");
        app.click("choice-0");
        QCOMPARE(app.session().moveCount(), 0U);
        QVERIFY(guidance(app).contains("the hand points"));
        for (int touch = 0; touch < 3; ++touch) { // the 2 back, the 5, and its button
            app.followTheHand();
        }
        QCOMPARE(app.session().moveCount(), 2U);
        QVERIFY(!app.find("undo"));
        QVERIFY(!app.find("hint"));
        app.click("home");
        QVERIFY(app.find("learn"));
        QVERIFY(!app.find("continue"));
    }

    void aLessonIsOfferedOnceForEachGame() {
        AppFixture app(instant(), AppFixture::Family::IsNew);
        app.click("set-up");
        app.click("done");
        app.click("play");
        app.click("skip-lesson");
        QVERIFY(app.session().mode().features().saving);
        app.restart(instant());
        app.click("set-up");
        app.click("play");
        app.click("home");
        app.click("set-up");
        app.click("unexploded-cow");
        app.click("play");
        app.click("take-lesson");
        QVERIFY(!app.session().mode().features().saving);
    }

    void theRulesAreThoseInForceAndKeepYourPlace() {
        const AppFixture app(instant());
        app.click("set-up");
        app.click("terms");
        app.click("booklet");
        app.click("done");
        app.click("rules");
        QVERIFY(wordsOn(app).contains("standstill"));
        QVERIFY(!wordsOn(app).contains("Last call"));
        app.click("page-1");
        QVERIFY(wordsOn(app).contains("What Family adds"));

        app.click("done");
        app.deal(staged(unexploded_cow::kind(), {false, 5}, 2, "1 2 3 4").transcript(), personAndBots(2));
        app.press(Qt::Key_2, "2");
        app.click("rules");
        QVERIFY(wordsOn(app).contains("collect 5 cows"));
        QVERIFY(!wordsOn(app).contains("Bomb"));
        app.click("done");
        QVERIFY(app.turn().isAsking());
        QVERIFY(app.table().cards().chosen().size() == 1);

        for (const GameUi& ui : allGameUis()) {
            for (const Transcript& table : everyTable(ui.kind)) {
                QCOMPARE_LE(std::ssize(ui.rulebook.rules(table.options)), Rulebook::mostRules);
            }
        }
    }

    void everyCardAndTokenSaysWhatItDoesAndNoMore() {
        const AppFixture app(instant());
        app.deal(
            staged(unexploded_cow::kind(), {true, 3}, 2, "1 2 3 bomb14 defuser", "1 defuser").transcript(),
            personAndBots(2));
        const QString prompt = app.table().line();
        tapZone(app, Zone(unexploded_cow::ZoneKind::Pile, Seat{1}), {});
        QCOMPARE(app.table().line(), "This pile is turned up when everyone has passed.");
        app.click(app.centreOf(app.offeredCards().last()));
        QCOMPARE(app.table().line(), "This Bomb blows up every pile above 14, even its own.");
        app.click(app.pointAt(app.screen().view().tableLayout().seats[Seat{0}].portrait.center()));
        QVERIFY(app.table().line().startsWith("The bell"));
        app.click(app.pointAt({30, 400}));
        QCOMPARE(app.table().line(), prompt);

        app.deal(staged(bandida::kind(), {2, true}, 2, "3 1 1 1 1 2", "leave leave").transcript(),
                 personAndBots(2));
        tapZone(app, Zone(bandida::ZoneKind::Lassos, Seat{1}), bandida::faceOf(bandida::Piece::Lasso));
        QVERIFY(app.table().line().startsWith("A lasso catches"));
    }

    void aHintLightsItsMoveSaysWhyAndMarksTheGame() {
        const AppFixture app(instant());
        app.deal(staged(bandida::kind(), {1, true}, 2, "1 3 1 1 1 1", "steal challenge steal allow",
                        {.week = {Weather::Sun}})
                     .transcript(),
                 personAndBots(2));
        app.click("hint");
        QCOMPARE(guidance(app), isolated("Kakoli") + " has no lasso left, so this golden cow is safe.");
        app.click("why");
        QVERIFY(wordsOn(app).contains("exact"));
        QCOMPARE(app.find<QListView>("options")->model()->rowCount(), 2);
        app.click("done");
        app.followTheHand();
        QCOMPARE(app.controller().narration().view().standings[Seat{0}].score, 3);
        QVERIFY(!app.find("guidance"));
        QVERIFY(!app.find<PointingHand>());
        QCOMPARE(readShelved(DataFolder(app.dataFolder()).filesOn(DataFolder::Shelf::Autosave).first())
                     .game->record.helped,
                 QStringList{"hint"});
    }

    void aHintChoosesTheWholePileAndGoesAwayWithTheHand() {
        const AppFixture app(instant());
        app.deal(staged(unexploded_cow::kind(), {true, 3}, 2, "7 8 8 defuser").transcript(),
                 Players({person("Sara"), person("Dara")}));
        QVERIFY(!app.find("hint")->isEnabled());
        app.click("show-cards");
        app.click("hint");
        QCOMPARE(app.table().cards().chosen().size(), 4U);
        QCOMPARE(guidance(app),
                 "Play 7, 8, 8 and Defuser. That would make 23, and your Defuser would keep it safe.");
        app.click("why");
        const QString best = app.find<QListView>("options")->model()->index(0, 0).data().toString();
        QVERIFY2(best.endsWith("blows up 0% of the time."), qPrintable(best));
        QVERIFY(wordsOn(app).contains("estimated"));
        app.click("menu");
        QVERIFY(!app.find("guidance"));
        QVERIFY(!app.find("options"));
        QCOMPARE(leakIn(app, std::nullopt), "");
    }

    void theReviewLeadsIntoTheReplayAndBackIntoTheGame() {
        AppFixture app(instant());
        playWithABlunder(app);
        app.click("more");
        app.click("review");
        QCOMPARE(app.find<MistakesPanel>()->shown()->position, 1U);
        QVERIFY2(!app.find("mistake-1"), "a hint is never a mistake");
        QVERIFY2(!app.find<MistakesPanel>()
                      ->findChildren<CachedDrawing*>()
                      .last()
                      ->accessibleText()
                      .name()
                      .contains(u'%'),
                 "the chances are one step further");
        app.click("why");
        QVERIFY(wordsOn(app).contains("exact"));
        app.press(Qt::Key_Escape);
        const ReplayController& controller = app.find<ReplayScreen>()->controller();
        const auto* chart = app.find<ChanceChart>();
        app.click(chart->mapTo(&app.window(), chart->pixelOf(1)));
        QVERIFY(controller.position() == 2);
        QVERIFY(!app.find<Dialog>());
        app.click("show-review");
        app.click("try-again");
        QVERIFY(app.session().moveCount() == 1);
        QVERIFY(app.turn().isAsking());
    }

    void theReviewWaitsInTheBackgroundAndCanBeCancelled() {
        AppFixture app(instant());
        playWithABlunder(app);
        app.click("more");
        QThreadPool* pool = jobPool();
        QSemaphore busy;
        for (int thread = 0; thread < pool->maxThreadCount(); ++thread) {
            pool->start([&] { busy.acquire(); });
        }
        app.find<Button>("review")->click();
        auto* cancel = app.find<Button>("cancel");
        if (cancel != nullptr) {
            cancel->click();
        }
        busy.release(pool->maxThreadCount());
        app.catchUp();
        QVERIFY(cancel != nullptr);
        QVERIFY(!app.find<Dialog>());
        app.click("show-review");
        QVERIFY(app.find<ChanceChart>());
    }
};

GAVESTAN_SUITE(learning, LearningTest)

} // namespace gavestan::test

#include "learning_test.moc"
