#include "core/bandida/kind.h"
#include "core/records/record_reader.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/phone_room.h"
#include "tests/support/test_main.h"
#include "tests/ui/leaks.h"
#include "ui/parts/join_dialog.h"
#include "ui/words/record_seats.h"

#include <QClipboard>
#include <QDirIterator>
#include <QLineEdit>
#include <QOperatingSystemVersion>
#include <QTest>

namespace gavestan::test {

using namespace std::chrono_literals;

/// How chairs go to phones, stay with them, and come back.
class PhoneChairsTest : public Suite {
    Q_OBJECT

    static QStringList flags() { return {"--lang", "en", "--pace", "instant"}; }
    static QString advice(const AppFixture& app) {
        return app.find<AccessibleWidget>("advice")->accessibleText().name();
    }
    static QUrl link(const AppFixture& app) { return app.find<JoinDialog>()->sheet().link(); }

    /// Loopback addresses stand in for the computer's.
    static void pretendNetworks(const PhoneRoom& room, const QList<Network>& networks) {
        room.phones().listener().fix(std::nullopt);
        room.phones().listener().findNetworksWith([networks] { return networks; });
    }

    /// It is Sara's turn, and her phone has gone to sleep.
    static void loseSarasPhone(const AppFixture& app, PhoneRoom& room) {
        room.deal(unexploded_cow::kind(), familyAndBots(2, 3), {Seat{0}, Seat{1}});
        room.putToSleep(0);
        room.pass(10s);
        app.click(app.pointAt(app.screen().view().tableLayout().seats[Seat{0}].portrait.center()));
    }

private slots:
    void nothingListensUntilPhonesAreAskedForOrAfterNobodyWantsThem() {
        const AppFixture app(flags() + QStringList{"--game", "bandida", "--seats", "human,easy"});
        PhoneRoom room(app);
        QVERIFY(room.phones().listener().url().isEmpty());
        app.click("phones");
        const QUrl home = room.phones().listener().url();
        QVERIFY(TestSocket(home).isOpen());
        app.click("done");
        room.pass(Phones::lingeringOfACode);
        QVERIFY(!TestSocket(home).isOpen());
    }

    void aPhoneJoinsAtTheSetUpAndStaysThroughAChangeOfGameAndARestart() {
        AppFixture app(flags());
        PhoneRoom room(app);
        seedNewGames(1);
        app.click("set-up");
        app.click("chair-0");
        app.click("a-phone");
        room.scan(0);
        QVERIFY(app.find("another-phone"));
        app.click("done");
        QVERIFY(room.picture(0).value("notice")["title"].toString().contains("Guest"));
        for (const auto& [game, part] :
             {std::pair("bandida", "middle"), std::pair("unexploded-cow", "hand")}) {
            app.click(game);
            app.click("play");
            QVERIFY(room.table(0).contains(part));
            room.playUntil([&] { return room.task(0) == "choose"; });
            QCOMPARE(room.play(0), 204);
            app.click("home");
            app.click("set-up");
        }

        app.restart(flags());
        app.click("continue");
        QVERIFY(app.find<JoinDialog>());
        room.picture(0);
        app.catchUp();
        QVERIFY(!app.find<JoinDialog>());
        QVERIFY(room.table(0).contains("hand"));
    }

    void oneFileHoldsTheKeysAndOnlyItsOwnerCanReadIt() {
        const AppFixture app(flags());
        PhoneRoom room(app);
        room.deal(bandida::kind(), familyAndBots(1, 2), {Seat{0}});
        room.play(0);
        QStringList holding;
        for (QDirIterator files(app.dataFolder(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            if (contentsOf(files.next()).contains(toText(room.phone(0).key()))) {
                holding.append(files.fileName());
            }
        }
        QCOMPARE(holding, QStringList{"phone-keys.json"});
        if (QOperatingSystemVersion::currentType() !=
            QOperatingSystemVersion::Windows) { // whose folder sees to it
            QCOMPARE(QFile::permissions(app.dataFolder() + "/phone-keys.json") &
                         (QFile::ReadGroup | QFile::ReadOther),
                     QFile::Permissions());
        }
    }

    void seatsOnTheCommandLineSayWhereEachPersonPlays() {
        AppFixture app(flags() + QStringList{"--game", "bandida", "--seats", "easy,phone"});
        PhoneRoom room(app);
        room.scan(1);
        QCOMPARE(app.controller().hotSeat().onPhones(), Seats{Seat{1}});
        app.restart(flags() + QStringList{"--game", "bandida", "--seats", "easy,human"});
        QVERIFY(!app.find<JoinDialog>() && app.turn().isAsking());
    }

    void aChairGoesToAPhoneInTheMiddleOfATurnAndItsHandLeavesTheScreen() {
        const AppFixture app(flags());
        PhoneRoom room(app);
        room.deal(unexploded_cow::kind(), familyAndBots(1, 3), {});
        QCOMPARE(seatsOnShow(app), Seats{Seat{0}});
        app.click("phones");
        room.scan(0);
        QCOMPARE(leakIn(app, std::nullopt), "");
        QVERIFY(app.table().line().contains("phone has joined"));
        QCOMPARE(app.table().seats().phoneMarks()[Seat{0}].gesture, Gesture::Arrival);
        app.click("done");
        QCOMPARE(room.play(0), 204);
        QCOMPARE_GT(app.session().moveCount(), 0U);
    }

    void aSleepingPhoneShowsAsAwayAndIsNeverTimedOut() {
        const AppFixture app(flags());
        PhoneRoom room(app);
        room.deal(unexploded_cow::kind(), familyAndBots(2, 3), {Seat{0}, Seat{1}});
        room.putToSleep(0);
        room.pass(10min);
        QCOMPARE(app.table().seats().phoneMarks()[Seat{0}].presence, Presence::Away);
        QCOMPARE(app.table().seats().phoneMarks()[Seat{1}].presence, Presence::OnAPhone);
        QVERIFY(app.table().line().contains("phone is away"));
        QVERIFY(room.table(1).value("prompt").toString().contains("گوشی"));
        QCOMPARE(app.session().moveCount(), 0U);
        QCOMPARE(room.task(0), "choose");
        QVERIFY(!app.table().line().contains("phone is away"));
    }

    void anAbsentPersonsChairGoesToAnotherPhone() {
        const AppFixture app(flags());
        PhoneRoom room(app);
        loseSarasPhone(app, room);
        room.scan(5);
        QVERIFY(!app.find<JoinDialog>());
        QCOMPARE(app.session().players(), familyAndBots(2, 3));
        QVERIFY(room.picture(0).contains("isStranger"));
        QCOMPARE(room.play(5), 204);
    }

    void anAbsentPersonsChairGoesToTheScreenBehindAHandover() {
        const AppFixture app(flags());
        PhoneRoom room(app);
        loseSarasPhone(app, room);
        app.click("to-screen");
        QCOMPARE(leakIn(app, std::nullopt), "");
        app.click("show-cards");
        QCOMPARE(seatsOnShow(app), Seats{Seat{0}});
        QVERIFY(room.picture(0).contains("isStranger"));
    }

    void anAbsentPersonsChairGoesToABotAndBack() {
        const AppFixture app(flags());
        PhoneRoom room(app);
        loseSarasPhone(app, room);
        app.click("stand-in");
        QCOMPARE(app.controller().turn().askedOnAPhone(), Seat{1});
        QCOMPARE(room.table(0).value("news").toString(), "A bot is playing for you.");
        app.click("phones");
        app.click("chip-0");
        app.click("stand-in");
        app.click("done");
        room.playUntil([&] { return app.controller().turn().askedOnAPhone() == Seat{0}; });
        QCOMPARE(room.task(0), "choose");
    }

    void aNewcomerTakesABotsChairOnlyOnceTheirPhoneHasJoined() {
        const AppFixture app(flags());
        PhoneRoom room(app);
        room.deal(bandida::kind(), familyAndBots(1, 2), {Seat{0}});
        room.playUntil([&] { return app.session().moveCount() > 5; });
        const std::size_t arrival = app.session().moveCount();
        app.click("phones");
        app.click("chip-1");
        app.click("newcomer");
        app.click("new-person");
        app.find<QLineEdit>()->setText("Mina");
        app.click("sit");
        QVERIFY(!app.session().players()[Seat{1}].isPerson());
        room.scan(1);
        room.playUntil([&] { return app.isOver(); });

        const Record record =
            readRecord(app.dataFolder() + "/games/" + app.session().gameId() + recordEnding).record;
        QCOMPARE(playersOf(record, app.people().family())[Seat{1}].name, "Mina");
        QVERIFY(!record.personPlayed(Seat{1}, arrival - 1) && record.personPlayed(Seat{1}, arrival));
        QVERIFY(record.wasHelpedBy(Help::Takeover));
    }

    void aGuestWhoTakesANameKeepsTheirPhone() {
        const AppFixture app(flags());
        PhoneRoom room(app);
        room.deal(bandida::kind(), guestsAndBots({std::nullopt, Level::Easy}, app.people()), {Seat{0}});
        room.playUntil([&] { return app.isOver(); });
        app.click("take-name");
        app.find<QLineEdit>()->setText("Mina");
        app.click("sit");
        QCOMPARE(room.press(0), 204);
        QVERIFY(room.table(0).value("seats")[0]["name"].toString().contains("Mina"));
    }

    void aLessonWaitsForTheLearnersPhoneOrGoesToTheScreen() {
        const AppFixture app(flags());
        const PhoneRoom room(app);
        room.phones().holders().expect(app.people().guest().id);
        app.click("learn");
        app.click("learn-bandida");
        QVERIFY(!app.turn().isAsking());
        app.click("to-screen");
        app.playOut();
        QVERIFY(app.turn().isAsking());
    }

    void afterTwentySecondsWithNoVisitTheSheetSaysWhatToCheck() {
        const AppFixture app(flags() + QStringList{"--game", "bandida", "--seats", "phone,easy"});
        PhoneRoom room(app);
        room.pass(19s);
        QVERIFY(!advice(app).contains("firewall"));
        room.pass(1s);
        for (const char* cause : {"same Wi-Fi", "VPN", "firewall", "guest network"}) {
            QVERIFY2(advice(app).contains(cause), cause);
        }
        app.click("copy-link");
        QCOMPARE(QGuiApplication::clipboard()->text(), link(app).toString());

        TestSocket visit(room.phones().listener().url());
        visit.ask("/");
        QCOMPARE(visit.status(), 200);
        QVERIFY(!advice(app).contains("firewall"));
    }

    void aVpnIsOnlyOfferedAndTheCodeComesWithTheHomeNetwork() {
        const AppFixture app(flags());
        PhoneRoom room(app);
        const Network vpn{"tun0", QHostAddress("127.0.0.2"), true};
        pretendNetworks(room, {vpn});
        app.click("set-up");
        app.click("phones");
        QVERIFY(link(app).isEmpty() && room.phones().listener().url().isEmpty());
        QVERIFY(advice(app).contains("same Wi-Fi") && app.find("other-network"));

        pretendNetworks(room, {{"wlan0", QHostAddress::LocalHost}, vpn});
        room.pass(2s);
        QCOMPARE(link(app).host(), "127.0.0.1");
        app.click("not-working");
        app.click("other-network");
        QCOMPARE(room.phones().listener().address(), vpn.address);
        QCOMPARE(app.settings().phoneAddress(), "127.0.0.2");
    }

    void aPortThatIsTakenIsNamedAndTriedAgain() {
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        const AppFixture app(flags() + QStringList{"--game", "bandida", "--seats", "phone,easy", "--listen",
                                                   "127.0.0.1:" + QString::number(other.serverPort())});
        QVERIFY(advice(app).contains("in use"));
        other.close();
        PhoneRoom(app).pass(2s);
        QVERIFY(!link(app).isEmpty());
    }
};

GAVESTAN_SUITE(phone_chairs, PhoneChairsTest)

} // namespace gavestan::test

#include "phone_chairs_test.moc"
