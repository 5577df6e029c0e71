#include "core/unexploded_cow/kind.h"
#include "tests/support/phone_room.h"
#include "tests/support/solo_steps.h"
#include "tests/support/test_main.h"
#include "tests/support/travels.h"
#include "tests/support/words_drawn.h"
#include "tests/ui/screen_reader.h"

#include <QTest>

namespace gavestan::test {

class BadgesTest : public Suite {
    Q_OBJECT

private slots:
    void init() override {
        Suite::init();
        seedNewGames(18);
    }

    void everyNewBadgeIsShownAndCountedOnce() {
        AppFixture app(instantFlags());
        app.finishWonBy(unexploded_cow::kind(), familyAndBots(3, mostSeats), Seat{0});
        QSet<QString> titles;
        for (const BadgeStanding& won : app.flows().progress().earnedIn(app.session().gameId()).badges) {
            titles.insert(won.badge->title());
        }
        QCOMPARE_GT(titles.size(), 3);
        const QString words = wordsDrawn(app);
        QVERIFY2(words.contains(QString::number(titles.size()) + " new badges"), qPrintable(words));
        for (const QString& title : std::as_const(titles)) {
            QVERIFY2(words.contains(title), qPrintable(title));
        }
    }

    void aBadgeIsAnnouncedOnceAndThenTheNearestShows() {
        AppFixture app(instantFlags());
        const auto announced = [&] { return app.find<AccessibleWidget>("badges")->accessibleText().name(); };
        const Players players = personAndBots(2);
        remember(app.people(), "Sara", Portrait::Girl);
        app.finishWonBy(*stopsOn(Road::AfterTheFox).front()->kind, players, Seat{1});
        QVERIFY2(announced().startsWith("New badge!") && announced().contains("First game"),
                 qPrintable(announced()));
        app.restart(instantFlags());
        app.finishWonBy(*stopsOn(Road::AfterTheFox).front()->kind, players, Seat{1});
        QVERIFY2(announced().startsWith("Next badge"), qPrintable(announced()));

        for (const char* button : {"go-home", "book"}) {
            app.click(button);
        }
        app.clickRow("people", 1);
        app.click("badges");
        const QAbstractItemModel* badges = app.find<QListView>("badge-list")->model();
        QCOMPARE(badges->index(0, 0).data().toString(), "First game: Play a game to its end. Won!");
        QCOMPARE(
            badges->match(badges->index(0, 0), Qt::DisplayRole, "Old hand: Play 300 games. 2 of 300").size(),
            1);
        app.clickRow("people", 0);
        QVERIFY(app.find<QListView>("leaders-bandida")
                    ->model()
                    ->index(0, 0)
                    .data()
                    .toString()
                    .endsWith("Won 0 of 2"));
    }
};

GAVESTAN_SUITE(badges, BadgesTest)

} // namespace gavestan::test

#include "badges_test.moc"
