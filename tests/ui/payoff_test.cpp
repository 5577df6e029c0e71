#include "core/game/registry.h"
#include "core/records/record_reader.h"
#include "core/store/data_folder.h"
#include "tests/support/app_fixture.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "tests/support/words_drawn.h"
#include "ui/kit/button.h"
#include "ui/kit/dialog.h"
#include "ui/kit/text.h"
#include "ui/words/record_seats.h"

#include <QTest>

namespace gavestan::test {

/// What each person gets to read, and to keep, when a round or a game is won.
class PayoffTest : public Suite {
    Q_OBJECT

    static QStringList englishTable() { return {"--lang", "en", "--pace", "instant"}; }

    static Players grandmotherAndSara() {
        return Players(
            {person("Bibi", Portrait::Grandmother, {.language = Language::Persian, .isPolite = true}),
             person("Sara")});
    }

private slots:
    void aShowdownComesInEachLanguage() {
        const AppFixture app(englishTable());
        app.deal(staged(*findGame("unexploded-cow"), {true, 3}, 2, "8 7 6 5", "8 pass").transcript(),
                 grandmotherAndSara());
        app.click("show-cards");
        app.click("choice-1");
        const QString words = wordsDrawn(app);
        QVERIFY(words.contains("wins with 8") && words.contains("با ۸ برنده شد"));
        QCOMPARE(app.find<Button>("choice-0")->label(), "Continue\nادامه");
    }

    void theResultsComeInEachLanguageThatIsReadAndNoOther() {
        AppFixture app(englishTable());
        app.finishWonBy(*findGame("bandida"), grandmotherAndSara(), Seat{0});
        QVERIFY(wordsDrawn(app).contains("wins the game") && wordsDrawn(app).contains("برد!"));
        app.finishWonBy(*findGame("bandida"), personAndBots(2), Seat{0});
        QVERIFY(!wordsDrawn(app).contains("برد!"));
    }

    void whatSheOpensComesInHerLanguageAndIsPolite() {
        const AppFixture app(englishTable());
        app.deal(staged(*findGame("bandida"), {2, true}, 2, "3").transcript(), grandmotherAndSara());
        QVERIFY(app.table().line().endsWith("می‌دزدید؟"));
        app.click("rules");
        QVERIFY(app.find<Dialog>()->isRightToLeft());
        QVERIFY(wordsDrawn(app).contains("نوبتتان که شد"));
        app.click("done");
        app.click("choice-0");
        app.click("rules");
        QVERIFY(wordsDrawn(app).contains("On your turn"));
    }

    void aGuestTakesANameAndKeepsTheirGames() {
        AppFixture app(englishTable());
        const Players players = guestsAndBots({std::nullopt, Level::Easy}, app.people());
        app.finishWonBy(*findGame("bandida"), players, Seat{0});
        app.finishWonBy(*findGame("bandida"), players, Seat{1});
        app.click("take-name");
        QTest::keyClicks(app.window().focusWidget(), "Dara");
        app.click("sit");

        QVERIFY(app.isOver() && app.find("take-name") == nullptr);
        QCOMPARE(app.session().players()[Seat{0}].name, "Dara");
        QCOMPARE(playersAt(app.settings().setUp())[Seat{0}].name, "Dara");
        const QStringList games = DataFolder(app.dataFolder()).filesOn(DataFolder::Shelf::Finished);
        QCOMPARE(games.size(), 2);
        for (const QString& game : games) {
            QCOMPARE(playersOf(readRecord(game).record, app.people().family())[Seat{0}].id,
                     listedAs(app.people(), "Dara").id);
        }
    }
};

GAVESTAN_SUITE(payoff, PayoffTest)

} // namespace gavestan::test

#include "payoff_test.moc"
