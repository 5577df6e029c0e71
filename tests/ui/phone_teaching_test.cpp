#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/people_steps.h"
#include "tests/support/phone_room.h"
#include "tests/support/solo_steps.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"

#include <QJsonArray>
#include <QTest>

namespace gavestan::test {

/// A phone is enough to learn from.
class PhoneTeachingTest : public Suite {
    Q_OBJECT

    static QString wordsOf(const QJsonValue& rules) {
        QStringList words;
        for (const QJsonArray all = rules.toArray(); const QJsonValue rule : all) {
            words.append(rule["words"].toString());
        }
        return words.join(u'\n');
    }

private slots:
    void itGivesTheGoalTheRulesInForceTodaysWeatherAndEachCardsMeaning() {
        const AppFixture app(instantFlags());
        PhoneRoom room(app);
        const Players players = familyAndBots(1, 2);
        room.deal(staged(unexploded_cow::kind(), {true, 3}, 2, "1 2 bomb13 defuser", {},
                         {.week = {Weather::Thunder}})
                      .transcript(),
                  players, {Seat{0}});
        const QJsonObject table = room.table(0);
        QCOMPARE(table["news"].toString(), "The highest pile wins a cow. You need 3.");
        QVERIFY(wordsOf(table["teaching"]["rules"]).startsWith("Today: Lightning"));
        QVERIFY(wordsOf(table["teaching"]["rules"]).contains("A Bomb blows up"));
        QVERIFY(table["hand"]["cards"][2]["meaning"].toString().contains("above 13"));

        room.deal(staged(unexploded_cow::kind(), {false, 3}, 2, {}).transcript(), players, {Seat{0}});
        QVERIFY(!wordsOf(room.table(0).value("teaching")["rules"]).contains("Bomb"));
    }

    void theShowdownsSentencesReachIt() {
        const AppFixture app(instantFlags());
        PhoneRoom room(app);
        room.deal(staged(unexploded_cow::kind(), {true, 3}, 3, "bomb12 2 2 2 8 8 1 1 8 7 defuser 1",
                         "bomb12 8 8 pass 8 7 pass defuser")
                      .transcript(),
                  familyAndBots(3, 3), {Seat{0}, Seat{2}});
        room.press(2, 1);
        QCOMPARE(room.table(0).value("heading")["note"].toString(),
                 QStringLiteral("%1's Bomb blew up %2, for being above 12. A Defuser saved %3.")
                     .arg(isolated("Sara"), isolated("مادربزرگ"), isolated("Dara")));
    }

    void aHintBringsEachChoicesChance() {
        const AppFixture app(instantFlags());
        PhoneRoom room(app);
        room.deal(bandida::kind(), familyAndBots(1, 3), {Seat{0}});
        QCOMPARE(wordsOf(room.table(0).value("teaching")["chances"]), "");
        room.tap(0, room.table(0).value("hint"));
        QCOMPARE(room.table(0).value("teaching")["chances"].toArray().size(), 2);
    }

    void aRefusedUndoAndWhoIsReadyAreTold() {
        const AppFixture app(instantFlags());
        PhoneRoom room(app);
        room.deal(bandida::kind(), Players({person("Sara"), person("Dara")}), allSeats(2));
        room.play(0);
        room.tap(0, room.table(0).value("undo"));
        room.press(1, 1);
        QCOMPARE(room.table(0).value("news").toString(), "Not everybody agreed, so the move stands.");

        room.playUntil([&] { return app.isOver(); });
        room.press(1);
        QCOMPARE(room.table(0).value("news").toString(), "Ready to play again: " + isolated("Dara"));
    }

    void itChangesItsPersonsLanguageAndSizeAndADoubleTapChangesNothingBack() {
        const AppFixture app(instantFlags());
        remember(app.people(), "Sara", Portrait::Girl);
        PhoneRoom room(app);
        room.deal(bandida::kind(), familyAndBots(1, 2), {Seat{0}});
        for (const QJsonArray ways = room.table(0).value("teaching")["waysToRead"].toArray();
             const QJsonValue way : ways) {
            QCOMPARE(room.tap(0, way), 204);
            QCOMPARE(room.tap(0, way), 409);
        }
        QCOMPARE(room.picture(0).value("direction").toString(), "rtl");
        QVERIFY(listedAs(app.people(), "Sara").textPreferences ==
                (TextPreferences{.language = Language::Persian, .isLarge = true}));
    }
};

GAVESTAN_SUITE(phone_teaching, PhoneTeachingTest)

} // namespace gavestan::test

#include "phone_teaching_test.moc"
