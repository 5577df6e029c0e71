#include "core/bandida/kind.h"
#include "core/records/record_reader.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/file_steps.h"
#include "tests/support/naming.h"
#include "tests/support/phone_room.h"
#include "tests/support/test_main.h"
#include "tests/support/words_drawn.h"
#include "tests/ui/leaks.h"
#include "ui/parts/join_dialog.h"

#include <QTest>

namespace gavestan::test {

using namespace std::chrono_literals;

/// Joining does what it shows.
class PhoneJoiningTest : public Suite {
    Q_OBJECT

    static QUrl link(const AppFixture& app) { return app.find<JoinDialog>()->sheet().link(); }
    static QString title(const QJsonObject& picture) { return picture["notice"]["title"].toString(); }

    static void clickAll(const AppFixture& app, const QStringList& buttons) {
        for (const QString& button : buttons) {
            app.click(button);
        }
    }

    /// Sara and the grandmother are on phones 0 and 1, and a bot has the third chair.
    static Players seatTwo(const AppFixture& app, PhoneRoom& room) {
        const Players players = familyAndBots(2, 3);
        for (const Seat seat : players.people()) {
            const Player& player = players[seat];
            app.people().store({player.id, player.name, player.portrait, player.textPreferences});
        }
        room.deal(unexploded_cow::kind(), players, {Seat{0}, Seat{1}});
        return players;
    }

private slots:
    void aPhoneThatOpensAnothersCodeIsAskedFirst() {
        const AppFixture app(instantEnglish());
        PhoneRoom room(app);
        const Players players = seatTwo(app, room);
        clickAll(app, {"phones", "chip-1", "another-phone"});
        for (const int answer : {0, 1}) {
            room.scan(0);
            const QJsonObject question = room.picture(0);
            const QString text = question["notice"]["text"].toString();
            QVERIFY(text.contains("Sara") && text.contains("مادربزرگ") && !question.contains("table"));
            QVERIFY(room.table(1).contains("hand"));
            room.tap(0, question["answers"][answer]);
            if (answer == 0) {
                room.phone(0).withdrawOffer();
                QCOMPARE(room.holderOf(0), players[Seat{0}].id);
            }
        }
        QCOMPARE(room.holderOf(0), players[Seat{1}].id);
        QVERIFY2(app.table().line().contains("phone now plays for"), qPrintable(app.table().line()));
        QCOMPARE(leakIn(app, std::nullopt), "");
    }

    void somebodyWhosePhoneIsConnectedTakesABotsChairAtOnce() {
        const AppFixture app(instantEnglish());
        PhoneRoom room(app);
        const Players players = seatTwo(app, room);
        room.deal(unexploded_cow::kind(), familyAndBots(1, 2), {Seat{0}}, 8);
        clickAll(app, {"phones", "chip-1", "newcomer"});
        choosePerson(app, players[Seat{1}].id);
        app.click("done");
        room.play(0);
        QCOMPARE(room.task(1), "choose");
    }

    void anybodyCanTakeTheChairOfSomebodyWhoLeaves() {
        const AppFixture app(instantEnglish());
        PhoneRoom room(app);
        const Players players = seatTwo(app, room);
        room.play(0);
        clickAll(app, {"phones", "chip-0", "somebody-else", "new-person"});
        typeName(app, "Mina");
        QVERIFY(room.table(0).contains("hand"));
        room.scan(5);
        QVERIFY(!room.picture(0).contains("table") && room.table(5).contains("hand"));
        std::swap(room.phone(0), room.phone(5));
        room.playUntil([&] { return app.isOver(); });

        const History history = readHistory(DataFolder(app.dataFolder()), app.people().family());
        QCOMPARE(history.games.first().players[Seat{0}].name, "Mina");
        QVERIFY(history.games.first().wasHelped);
        const Record record = readRecord(history.games.first().path).record;
        QVERIFY(record.leavers == (QList{Leaver{1, Seat{0}, "Sara", players[Seat{0}].id}}));
        app.deal(unexploded_cow::kind(), personAndBots(3), 7);
        QVERIFY(app.session().wasHelpedBy(Help::Seen));
    }

    void aNewcomerAtTheScreenDoesNotFindTheLeaversHandOpen() {
        const AppFixture app(instantEnglish());
        PhoneRoom room(app);
        room.deal(unexploded_cow::kind(), familyAndBots(2, 2), {});
        app.click("show-cards");
        clickAll(app, {"phones", "chip-0", "somebody-else", "new-person"});
        typeName(app, "Mina");
        app.click("to-screen");
        QCOMPARE(app.session().players()[Seat{0}].name, "Mina");
        QCOMPARE(leakIn(app, std::nullopt), "");
        QVERIFY(!room.phones().holders().hasPhone(app.session().players()[Seat{0}].id));
    }

    void aCodeWorksAfterDoneForAsLongAsItsChairWaits() {
        const AppFixture app(instantEnglish());
        PhoneRoom room(app);
        clickAll(app, {"set-up", "chair-0", "a-phone"});
        const QUrl atTheSetUp = link(app);
        app.click("done");
        room.pass(10min);
        QCOMPARE(room.phone(0).join(atTheSetUp), 204);

        clickAll(app, {"play", "phones", "chip-1", "newcomer", "new-person"});
        typeName(app, "Mina");
        const QUrl forTheBotsChair = link(app);
        app.click("done");
        room.pass(10min);
        QVERIFY(!app.session().players()[Seat{1}].isPerson());
        QCOMPARE(room.phone(1).join(forTheBotsChair), 204);
        QCOMPARE(app.session().players()[Seat{1}].name, "Mina");
    }

    void theCodeOfSomebodyWhoPlaysOnAtTheScreenLingersAndThenDies() {
        const AppFixture app(instantEnglish());
        PhoneRoom room(app);
        room.deal(bandida::kind(), familyAndBots(3, 3), {Seat{0}});
        clickAll(app, {"phones", "chip-1"});
        const QUrl prompt = link(app);
        app.click("chip-2");
        const QUrl late = link(app);
        app.click("done");
        room.pass(Phones::lingeringOfACode - 5s);
        QCOMPARE(room.phone(1).join(prompt), 204);
        room.pass(5s);
        QCOMPARE(room.phone(2).join(late), 410);
    }

    void aPhoneThatHasLostItsChairIsToldWhyInItsPersonsWay() {
        AppFixture app(instantEnglish());
        PhoneRoom room(app);
        seatTwo(app, room);
        clickAll(app, {"phones", "chip-1", "another-phone"});
        room.scan(5);
        clickAll(app, {"chip-0", "to-screen"});
        app.restart(instantEnglish());
        QCOMPARE(title(room.picture(1)), "حالا با گوشی دیگری بازی می‌کنید.");
        QVERIFY(room.picture(1).value("isLarge").toBool());
        QCOMPARE(title(room.picture(0)), "You are now playing at the computer.");
    }

    void aKnownPhoneComesBackAtTheHomeScreenAndIsAskedForNoScan() {
        AppFixture app(instantEnglish());
        PhoneRoom room(app);
        seatTwo(app, room);
        room.play(0);
        app.restart(instantEnglish());
        room.putToSleep(0);
        QVERIFY(title(room.picture(1)).contains("مادربزرگ"));
        app.click("continue");
        const QString words = wordsDrawn(app);
        QVERIFY2(words.contains("wake your phone") && !words.contains("scan this"), qPrintable(words));
        QCOMPARE(room.table(1).value("prompt").toString(),
                 "وصل شدید. منتظر بقیه‌ایم…");
        room.picture(0);
        app.catchUp();
        QVERIFY(!app.find<JoinDialog>());
    }

    void aTableThatWaitsForAnAbsentPhoneShowsItsCode() {
        const AppFixture app(instantEnglish());
        PhoneRoom room(app);
        seatTwo(app, room);
        room.putToSleep(1);
        room.pass(10s);
        QVERIFY(!app.find<CodeCard>());
        room.play(0);
        const QUrl whileAsleep = app.find<CodeCard>()->link();
        room.picture(1);
        app.catchUp();
        QVERIFY(!app.find<CodeCard>());
        QCOMPARE(room.phone(6).join(whileAsleep), 410);

        room.putToSleep(1);
        room.pass(10s);
        QCOMPARE(room.phone(5).join(QUrl(app.find<CodeCard>()->link())), 204);
        QCOMPARE(room.task(5), "choose");
        QVERIFY(!app.find<CodeCard>() && !app.find<Dialog>());
    }

    void theWordsFitWhoIsThere() {
        AppFixture app(instantEnglish());
        PhoneRoom room(app);
        room.deal(bandida::kind(), guestsAndBots({std::nullopt, std::nullopt}, app.people()), allSeats(2));
        clickAll(app, {"phones", "chip-1", "stand-in"});
        QCOMPARE(app.find<Pressable>("chip-1")->description(), "A bot is playing");
        QVERIFY(!wordsDrawn(app).contains("phone has joined"));
        clickAll(app, {"done", "home"});
        QVERIFY(title(room.picture(1)).contains("Guest 2"));

        const Players players({Player::of(app.people().guest()), person("Nima", Portrait::Girl)});
        room.phones().holders().release(app.people().guest().id);
        app.finishWonBy(bandida::kind(), players, Seat{0});
        app.click("take-name");
        QVERIFY(!app.find<Button>("person-girl")->isChecked());
    }
};

GAVESTAN_SUITE(phone_joining, PhoneJoiningTest)

} // namespace gavestan::test

#include "phone_joining_test.moc"
