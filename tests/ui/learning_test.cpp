#include "core/bandida/kind.h"
#include "core/games.h"
#include "core/store/qt_text.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/every_table.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "tests/ui/leaks.h"
#include "tests/ui/table_checks.h"
#include "ui/bandida/pieces.h"
#include "ui/screens/learn/rules_sheet.h"
#include "ui/screens/review/chance_chart.h"
#include "ui/screens/review/mistakes_panel.h"
#include "ui/unexploded_cow/pieces.h"

#include <QSemaphore>
#include <QTest>
#include <QThreadPool>

namespace gavestan::test {

class LearningTest : public QObject {
    Q_OBJECT

    static QStringList instant() { return {"--lang", "en", "--pace", "instant"}; }
    static QString guidance(const Sitting& sitting) {
        return sitting.find<Prop>("guidance")->meaning().name();
    }

    static QString wordsOn(const Sitting& sitting) {
        QStringList words;
        for (const Prop* prop : sitting.find<Sheet>()->findChildren<Prop*>()) {
            if (prop->isVisible()) {
                words.append({spoken(prop->meaning().name), spoken(prop->meaning().description)});
            }
        }
        return words.join(u' ');
    }

    static void tapZone(const Sitting& sitting, Zone zone, Face face) {
        sitting.click(sitting.pointAt(sitting.screen().view().cardLayer().whereIs(zone, face).center()));
    }

    /// Sara lets a golden cow go, and then follows the hints.
    static void playWithABlunder(Sitting& sitting) {
        const Transcript opening = staged(bandida::kind(), {2, true}, 2, "3", "steal").transcript();
        Cast cast = personAndBots(2);
        cast = Cast({cast[Seat{1}], cast[Seat{0}]});
        sitting.deal(opening, cast);
        for (sitting.click("choice-1"); !sitting.isOver(); sitting.followTheHand()) {
            sitting.click("hint");
        }
    }

private slots:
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
        const Sitting sitting({"--lang", language});
        sitting.settings().set(&Preferences::waitAtShowdown, false); // a lesson waits all the same
        const TableWatch watch(sitting);
        sitting.click(game);
        sitting.click("learn");
        const GameUi& ui = sitting.director().game();
        QStringList said;
        for (sitting.playOut(); !sitting.isOver(); sitting.followTheHand()) {
            said.append(guidance(sitting));
            QCOMPARE_LT(said.size(), 40);
        }
        for (const Lesson::Beat& beat : ui.lesson.beats) {
            QVERIFY(said.contains(beat.words()) && (!beat.verdict || said.contains(beat.verdict())));
            QCOMPARE(beat.words().contains(u'e'), language == "en");
        }
        const LoadedGame played = sitting.director().host().finishedGame();
        QVERIFY(played.record.transcript == ui.lesson.transcript(ui.kind) &&
                soleWinner(played.played.standings()) == Seat{0});
        QCOMPARE(watch.firstDifference(), "");
        const DataFolder folder(sitting.dataFolder());
        QVERIFY(folder.filesOn(DataFolder::Shelf::Finished).isEmpty() &&
                folder.filesOn(DataFolder::Shelf::Autosave).isEmpty());
        sitting.click("again");
        QVERIFY(!sitting.director().isLesson() && &sitting.director().game() == &ui);
    }

    void theLessonsShowEveryRule() {
        const auto story = [](const GameKind& kind) {
            const GameUi& ui = uiOf(kind);
            const Cast cast = personAndBots(ui.lesson.seatCount);
            const auto view = std::get<PlayedGame>(PlayedGame::replay(ui.lesson.transcript(kind)))
                                  .view(Viewpoint::spectator());
            QString all = ui.wording.resultNotes(*view, cast).join(u' ');
            for (const Phrase& sentence : Script(ui, cast, view).sentences()) {
                all += sentence();
            }
            return all.remove(QChar(0x2068)).remove(QChar(0x2069));
        };
        installLanguage(Language::English);
        for (const char* event :
             {"Sara steals", "Sara leaves", "Sara lets it go", "Sara takes it back", "Kakoli takes it back",
              "no lasso left", "Last call", "Sara and Bozbozi are level on points, but Sara has more cows"}) {
            QVERIFY2(story(bandida::kind()).contains(event), event);
        }
        for (const char* event : {"Sara passes", "5, 3: a total of 8", "tie with 6", "Boom! Kakoli has 15",
                                  "no cow in the pasture", "cow from the bag",
                                  "Sara has 16, more than the Bomb's fuse, but the Defuser"}) {
            QVERIFY2(story(unexploded_cow::kind()).contains(event), event);
        }
    }

    void aLessonTakesNoOtherMoveAndCanBeLeft() {
        const Sitting sitting(instant());
        sitting.click("unexploded-cow");
        sitting.click("learn");
        sitting.press(Qt::Key_1, "1");
        sitting.click("choice-0");
        QCOMPARE(sitting.director().host().moveCount(), 0U);
        QVERIFY(guidance(sitting).contains("the hand points"));
        for (int touch = 0; touch < 3; ++touch) { // the 2 back, the 5, and its button
            sitting.followTheHand();
        }
        QCOMPARE(sitting.director().host().moveCount(), 2U);
        QVERIFY(!sitting.find("undo") && !sitting.find("hint"));
        sitting.click("home");
        QVERIFY(sitting.find("learn") && !sitting.find("continue"));
    }

    void aLessonIsOfferedOnceForEachGame() {
        Sitting sitting(instant(), Sitting::Family::IsNew);
        sitting.click("play");
        sitting.click("skip-lesson");
        QVERIFY(!sitting.director().isLesson());
        sitting.restart(instant());
        sitting.click("play");
        sitting.click("home");
        sitting.click("unexploded-cow");
        sitting.click("play");
        sitting.click("take-lesson");
        QVERIFY(sitting.director().isLesson());
    }

    void theRulesAreThoseInForceAndKeepYourPlace() {
        Sitting sitting(instant());
        sitting.click("booklet");
        sitting.click("rules");
        QVERIFY(wordsOn(sitting).contains("standstill") && !wordsOn(sitting).contains("Last call"));
        sitting.click("page-1");
        QVERIFY(wordsOn(sitting).contains("What Family adds"));

        sitting.click("done");
        sitting.deal(staged(unexploded_cow::kind(), {false, 5}, 2, "1 2 3 4").transcript(), personAndBots(2));
        sitting.press(Qt::Key_2, "2");
        sitting.click("rules");
        QVERIFY(wordsOn(sitting).contains("collect 5 cows") && !wordsOn(sitting).contains("Bomb"));
        sitting.click("done");
        QVERIFY(sitting.director().isAsking() && sitting.table().cards().chosen().size() == 1);

        for (const GameUi& ui : allGameUis()) {
            for (const Transcript& table : everyTable(ui.kind)) {
                QCOMPARE_LE(std::ssize(ui.rulebook.rules(table.options)), Rulebook::mostRules);
            }
        }
    }

    void everyCardAndTokenSaysWhatItDoesAndNoMore() {
        Sitting sitting(instant());
        sitting.deal(
            staged(unexploded_cow::kind(), {true, 3}, 2, "1 2 3 bomb14 defuser", "1 defuser").transcript(),
            personAndBots(2));
        const QString prompt = sitting.table().line();
        tapZone(sitting, Zone(unexploded_cow::Place::Pile, Seat{1}), {});
        QCOMPARE(sitting.table().line(), "This pile is turned up when everyone has passed.");
        sitting.click(sitting.centreOf(sitting.offeredCards().last()));
        QCOMPARE(sitting.table().line(), "This Bomb blows up every pile above 14, even its own.");
        sitting.click(
            sitting.pointAt(sitting.screen().view().tableLayout().seats[Seat{0}].portrait.center()));
        QVERIFY(sitting.table().line().startsWith("The bell"));
        sitting.click(sitting.pointAt({30, 400}));
        QCOMPARE(sitting.table().line(), prompt);

        sitting.deal(staged(bandida::kind(), {2, true}, 2, "3 1 1 1 1 2", "leave leave").transcript(),
                     personAndBots(2));
        tapZone(sitting, Zone(bandida::Place::Lassos, Seat{1}), bandida::faceOf(bandida::Piece::Lasso));
        QVERIFY(sitting.table().line().startsWith("A lasso takes back"));
    }

    void aHintLightsItsMoveSaysWhyAndMarksTheGame() {
        Sitting sitting(instant());
        sitting.deal(
            staged(bandida::kind(), {1, true}, 2, "1 3 1 1 1 1", "steal challenge steal allow").transcript(),
            personAndBots(2));
        sitting.click("hint");
        QCOMPARE(guidance(sitting), isolated("Kakoli") + " has no lasso left, so this golden cow is safe.");
        sitting.click("why");
        QVERIFY(wordsOn(sitting).contains("exact"));
        QCOMPARE(sitting.find<QListView>("options")->model()->rowCount(), 2);
        sitting.click("done");
        sitting.followTheHand();
        QCOMPARE(sitting.director().script().view().standings[Seat{0}].score, 3);
        QVERIFY(!sitting.find("guidance") && !sitting.find<PointingHand>());
        QCOMPARE(readShelved(DataFolder(sitting.dataFolder()).filesOn(DataFolder::Shelf::Autosave).first())
                     .game->record.helped,
                 QStringList{"hint"});
    }

    void aHintChoosesTheWholePileAndGoesAwayWithTheHand() {
        Sitting sitting(instant());
        sitting.deal(staged(unexploded_cow::kind(), {true, 3}, 2, "7 8 8 defuser").transcript(),
                     Cast({{"Sara"}, {"Dara"}}));
        QVERIFY(!sitting.find("hint")->isEnabled());
        sitting.click("show-cards");
        sitting.click("hint");
        QCOMPARE(sitting.table().cards().chosen().size(), 4U);
        QCOMPARE(guidance(sitting), "Your Defuser keeps every Bomb off this pile of 23.");
        QVERIFY(sitting.find<Prop>("guidance")->meaning().description().endsWith("blows up 0% of the time."));
        sitting.click("why");
        QVERIFY(wordsOn(sitting).contains("estimated"));
        sitting.click("pause");
        QVERIFY(!sitting.find("guidance") && !sitting.find("options"));
        QCOMPARE(leakIn(sitting, std::nullopt), "");
    }

    void theReviewLeadsIntoTheReplayAndBackIntoTheGame() {
        Sitting sitting(instant());
        playWithABlunder(sitting);
        sitting.click("review");
        QCOMPARE(sitting.find<MistakesPanel>()->shown()->position, 1U);
        QVERIFY2(!sitting.find("mistake-1"), "a hint is never a mistake");
        const Projector& projector = sitting.find<ReplayScreen>()->projector();
        const auto* chart = sitting.find<ChanceChart>();
        sitting.click(chart->mapTo(&sitting.window(), chart->pixelOf(1)));
        QVERIFY(projector.position() == 2 && !sitting.find<Sheet>());
        sitting.click("show-review");
        sitting.click("try-again");
        QVERIFY(sitting.director().host().moveCount() == 1 && sitting.director().isAsking());
    }

    void theReviewWaitsInTheBackgroundAndCanBeCancelled() {
        Sitting sitting(instant());
        playWithABlunder(sitting);
        QThreadPool* pool = QThreadPool::globalInstance();
        QSemaphore busy;
        for (int thread = 0; thread < pool->maxThreadCount(); ++thread) {
            pool->start([&] { busy.acquire(); });
        }
        sitting.find<Button>("review")->click();
        auto* cancel = sitting.find<Button>("cancel");
        if (cancel != nullptr) {
            cancel->click();
        }
        busy.release(pool->maxThreadCount());
        sitting.catchUp();
        QVERIFY(cancel != nullptr && !sitting.find<Sheet>());
        sitting.click("show-review");
        QVERIFY(sitting.find<ChanceChart>());
    }
};

GAVESTAN_SUITE(learning, LearningTest)

} // namespace gavestan::test

#include "learning_test.moc"
