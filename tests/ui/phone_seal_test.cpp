#include "tests/support/served.h"
#include "tests/support/test_main.h"
#include "ui/phone/server/server_limits.h"

#include <QSignalSpy>
#include <QTest>

namespace gavestan::test {

using namespace std::chrono_literals;

/// What somebody who can hear the link, and repeat it, cannot do. `browser.relay` has the page's side.
class PhoneSealTest : public Suite {
    Q_OBJECT

    struct CountingHost : PhoneHost {
        std::optional<QJsonObject> pictureFor(const QString& /*person*/) override { return std::nullopt; }
        bool take(const QString& /*person*/, const Tap& /*tap*/) override { return ++taps > 0; }
        int taps = 0;
    };

    static QJsonObject aFace() { return {{"tap", toJson(Tap{Tap::Kind::React})}}; }

private slots:
    void aMessageIsTakenOnceAndInAnyOrder() {
        CountingHost host;
        const Served served;
        served.phones().setHost(&host);
        TestPhone phone = served.phoneOf("sara");
        const QByteArrayList messages{phone.sealed(aFace()), phone.sealed(aFace())};
        for (const int status : {204, 403}) {
            QCOMPARE(served.ask("/say", messages.at(1)), status);
            QCOMPARE(served.ask("/say", messages.at(0)), status);
        }
        for (int later = 0; later < 40; ++later) {
            phone.say(served.home());
        }
        served.pass(1s);
        QCOMPARE(served.ask("/say", messages.at(0)), 403);
        QCOMPARE(host.taps, 2);
    }

    void aChangedMessageIsRefusedWhereverItIsChanged() {
        CountingHost host;
        const Served served;
        served.phones().setHost(&host);
        TestPhone phone = served.phoneOf("sara");
        const QByteArray bytes = QByteArray::fromBase64(phone.sealed(aFace()));
        for (qsizetype place = 0; place < bytes.size(); place += 7) {
            QByteArray changed = bytes;
            changed[place] = static_cast<char>(changed[place] ^ 1);
            served.pass(250ms);
            QCOMPARE(served.ask("/say", changed.toBase64()), 403);
        }
        QCOMPARE(served.ask("/say", bytes.toBase64()), 204);
        QCOMPARE(host.taps, 1);
    }

    void nothingRecordedOpensAStreamOrWakesAPhoneAfterARestart() {
        Served served;
        TestPhone phone = served.phoneOf("sara");
        const QByteArrayList recorded{phone.sealed(), phone.sealed(aFace())};
        served.start();
        TestSocket listener(served.home());
        listener.ask("/events");
        listener.nextEvent();
        for (const QByteArray& message : recorded) {
            QCOMPARE(served.ask("/say", message), 403);
        }
        QCOMPARE(served.phones().presenceOf("sara"), Presence::Away);
        served.pass(limit::requestTime);
        QCOMPARE(listener.wholeResponse(), "");
        QCOMPARE(phone.listen(served.home()), 204);
    }

    void aRecordedJoinTakesNoChair() {
        const Served served;
        const QSignalSpy joins(&served.phones().holders(), &PhoneHolders::joined);
        const QUrl link = served.linkFor("sara");
        const QByteArray request = seal(toText(KeyPair().publicKey()), keyOfCode(link.fragment().toLatin1()));
        for (qsizetype again = 0; again <= limit::exchangesOfACode; ++again) {
            served.pass(250ms);
            QCOMPARE(served.ask("/join", request), 200);
        }
        QCOMPARE(joins.size(), 0);
        QCOMPARE(served.newPhone().join(link), 204);
        QCOMPARE(served.ask("/join", request), 410);
        QCOMPARE(served.newPhone().join(link), 410);
        QCOMPARE(joins.size(), 1);
    }

    void aPublicKeyThatWouldGiveAGuessableKeyIsRefused() {
        const Served served;
        const LinkKey voucher = keyOfCode(served.linkFor("sara").fragment().toLatin1());
        QCOMPARE(served.ask("/join", seal(toText(LinkKey()), voucher)), 410);
    }

    void onePhoneCannotSpeakOnAnothersStream() {
        const Served served;
        TestPhone sara = served.phoneOf("sara");
        const TestPhone dara = served.phoneOf("dara");
        QCOMPARE(served.ask("/say", seal(*unseal(sara.sealed(), sara.key()), dara.key())), 403);
    }

    void aPhoneOfRelease02KeepsItsChairAndIsAskedForOneScan() {
        installLanguage(Language::English);
        Served served;
        QVERIFY(writeFile(served.folder.filePath("settings.json"),
                          R"({"version": 2, "phones": {"sara": "9f86d0"}})"));
        served.start();
        QCOMPARE(served.running->settings.takeTroubles().size(), 0);
        QCOMPARE(served.phones().presenceOf("sara"), Presence::Away);
        TestPhone phone = served.newPhone();
        phone.listen(served.home());
        const QString words = phone.picture().value("notice")["title"].toString();
        QVERIFY2(words.contains("Scan your code") && words.contains("اسکن"), qPrintable(words));
        QCOMPARE(phone.join(served.linkFor("sara")), 204);
        QCOMPARE(served.phones().presenceOf("sara"), Presence::OnAPhone);
    }
};

GAVESTAN_SUITE(phone_seal, PhoneSealTest)

} // namespace gavestan::test

#include "phone_seal_test.moc"
