#include "tests/support/phone_room.h"
#include "tests/support/served.h"
#include "tests/support/test_main.h"
#include "ui/phone/server/page_files.h"
#include "ui/phone/server/server_limits.h"

#include <QSignalSpy>
#include <QTest>

namespace gavestan::test {

using namespace std::chrono_literals;

/// Who gets in, and what the server puts up with.
class PhoneServerTest : public Suite {
    Q_OBJECT

    /// Its picture is large, and different each time.
    struct ChattyHost : PhoneHost {
        std::optional<QJsonObject> pictureFor(const QString& /*person*/) override {
            return QJsonObject{{"count", ++count}, {"padding", QString(8000, u'x')}};
        }
        bool take(const QString& /*person*/, const Tap& /*tap*/) override { return false; }

        int count = 0;
    };

private slots:
    void aRequestThatCameBeforeItsSocketWasTakenIsRead() {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        TestSocket phone(urlOf({server.serverAddress(), server.serverPort()}));
        phone.ask("/ping", "");
        runUntil([&] { return server.hasPendingConnections(); });
        QTcpSocket* socket = server.nextPendingConnection();
        runUntil([&] { return socket->peek(limit::headerBytes).endsWith("\r\n\r\n"); });

        const ServerClock clock;
        const http::Connection connection(socket, clock, nullptr);
        const QSignalSpy requests(&connection, &http::Connection::requested);
        QCoreApplication::sendPostedEvents();
        QCOMPARE(requests.size(), 1);
    }

    void eachRequestGetsItsAnswer_data() {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<int>("status");
        const auto row = [](const char* name, const QByteArray& start, const QByteArray& rest, int status) {
            QTest::newRow(name) << start + " HTTP/1.1\r\n" + rest << status;
        };
        const QByteArray host = "Host: 127.0.0.1:PORT\r\n";
        const QByteArray ours = host + "Origin: http://127.0.0.1:PORT\r\n";
        row("the page", "GET /", host + "\r\n", 200);
        row("a script", "GET /main.js", ours + "\r\n", 200);
        row("a name for loopback", "GET /", "Host: table.test:PORT\r\n\r\n", 200);
        row("a name that was rebound", "GET /", "Host: evil.example:PORT\r\n\r\n", 403);
        row("our address inside a name", "GET /", "Host: 127.0.0.1.evil.example:PORT\r\n\r\n", 403);
        row("another port", "GET /", "Host: 127.0.0.1:1\r\n\r\n", 403);
        row("no host", "GET /", "\r\n", 400);
        row("two hosts", "GET /", host + host + "\r\n", 400);
        row("another page's stream", "GET /events", host + "Origin: http://evil.example\r\n\r\n", 403);
        row("a hidden origin", "POST /join", host + "Origin: null\r\n\r\n", 403);
        row("a post with no origin", "POST /join", host + "\r\n", 403);
        row("a message with no seal", "POST /say", ours + "\r\n", 403);
        row("another method", "PUT /", ours + "\r\n", 405);
        row("a path upward", "GET /../settings.json", host + "\r\n", 404);
        row("an escaped path", "GET /%2e%2e/i18n/gavestan_fa.qm", host + "\r\n", 404);
        row("an embedded file off the list", "GET /art/tea.svg", host + "\r\n", 404);
        row("long headers", "GET /", host + "X: " + QByteArray(8000, 'x') + "\r\n\r\n", 200);
        row("too long headers", "GET /", host + "X: " + QByteArray(8200, 'x') + "\r\n\r\n", 431);
        row("unending headers", "GET /", host + "X: " + QByteArray(8200, 'x'), 431);
        row("a long line and long headers", "GET /?" + QByteArray(4200, 'x'),
            host + "X: " + QByteArray(4200, 'x') + "\r\n\r\n", 431);
        row("a long body", "POST /join", ours + "Content-Length: 1024\r\n\r\n" + QByteArray(1024, 'x'), 410);
        row("too long a body, before it comes", "POST /join", ours + "Content-Length: 1025\r\n\r\n", 413);
        row("chunks", "POST /join", ours + "Transfer-Encoding: chunked\r\n\r\n", 411);
        row("not HTTP", "\x16\x03\x01", "\r\n", 400);
    }

    void eachRequestGetsItsAnswer() {
        QFETCH(QByteArray, request);
        QFETCH(const int, status);
        const Served served;
        TestSocket socket(served.home());
        socket.say(request.replace("PORT", QByteArray::number(served.home().port())));
        QCOMPARE(socket.status(), status);
        QVERIFY(socket.wholeResponse().contains("\r\nContent-Security-Policy: default-src 'none';"));
    }

    void aRequestMayArriveAByteAtATime() {
        const QByteArray bytes = "POST /say?abc HTTP/1.1\r\nHost: here\r\nContent-Length: 2\r\n\r\n{}";
        http::RequestReader reader;
        for (const char byte : bytes.chopped(1)) {
            QVERIFY(std::holds_alternative<http::RequestReader::NeedsMore>(reader.read(QByteArray(1, byte))));
        }
        const auto request = std::get<http::Request>(reader.read("}"));
        QCOMPARE(QByteArrayList({request.path, request.host, request.body}),
                 QByteArrayList({"/say", "here", "{}"}));
    }

    void theNamesForLoopbackAreRefusedAtAPrivateAddress() {
        const Served served;
        PhoneSite& site = served.phones().site();
        const auto statusFor = [&](const QByteArray& host) {
            const http::Request request{http::Method::Get, "/", host, {}, {}, {}};
            return std::get<http::Response>(site.answer(request, QUrl("http://192.168.1.20:24680/"))).status;
        };
        QCOMPARE(statusFor("192.168.1.20:24680"), http::Status::Ok);
        QCOMPARE(statusFor("table.test:24680"), http::Status::Forbidden);
        QCOMPARE(statusFor("localhost:24680"), http::Status::Forbidden);
    }

    void thePageIsSmallAndMayRunNothingButItsOwn() {
        qsizetype bytes = 0;
        for (const http::Response& file : pageFiles()) {
            bytes += file.body.size();
            QVERIFY(!file.policy.contains("unsafe") && !file.policy.contains('*'));
        }
        QCOMPARE_LT(bytes, 440'000);
        QCOMPARE_LT(pageFiles().size(), limit::requestsInASecond - 3);
    }

    void aStreamThatNobodyClaimsIsClosedAfterFiveSeconds() {
        const Served served;
        TestSocket idle(served.home());
        idle.ask("/events");
        QVERIFY(idle.nextEvent().contains("stream"));
        served.pass(limit::requestTime);
        QCOMPARE(idle.wholeResponse(), "");
    }

    void aHalfSentRequestIsRefusedAfterFiveSeconds() {
        const Served served;
        TestSocket slow(served.home());
        slow.say("GET / HT");
        QCOMPARE(served.ask("/"), 200); // so the slow one has been accepted too
        served.pass(4750ms);
        QCOMPARE(served.ask("/"), 200);
        QVERIFY(slow.isOpen());
        served.pass(250ms);
        QCOMPARE(slow.status(), 408);
    }

    void idleSocketsLockNobodyOutAndDropNoStream() {
        const Served served;
        TestPhone phone = served.phoneOf("sara");
        phone.picture();
        std::deque<TestSocket> idle;
        while (idle.size() < 100) {
            idle.emplace_back(served.home());
        }
        QCOMPARE(served.ask("/"), 200);
        runUntil([&] { return std::ranges::count_if(idle, &TestSocket::isOpen) < limit::unfinishedSockets; });
        QVERIFY(!idle.front().isOpen() && idle.back().isOpen());
        served.pass(PictureStreams::heartbeat);
        QVERIFY(phone.picture().contains("notice"));
    }

    void aFloodIsRefusedWhileASeatedPhoneCarriesOn() {
        const Served served;
        TestPhone phone = served.phoneOf("sara");
        served.pass(1s);
        for (int request = 0; request < limit::requestsInASecond; ++request) {
            QCOMPARE(served.ask("/nothing"), 404);
            QCOMPARE(served.ask("/say", phone.sealed()), 204);
        }
        QCOMPARE(served.ask("/"), 429);
        QCOMPARE(served.ask("/say", phone.sealed()), 429);
        served.pass(1s);
        QCOMPARE(served.ask("/"), 200);
    }

    void guessingCodesShutsOutOneAddressForAMinute() {
        const Served served;
        PhoneSite& site = served.phones().site();
        const auto join = [&](const QString& address, const QByteArray& code) {
            const QByteArray body = seal(toText(KeyPair().publicKey()), keyOfCode(code));
            const http::Request request{http::Method::Post, "/join", "10.0.0.1",
                                        "http://10.0.0.1",  body,    QHostAddress(address)};
            return std::get<http::Response>(site.answer(request, QUrl("http://10.0.0.1/"))).status;
        };
        for (int guess = 0; guess < limit::failedJoinsInAMinute; ++guess) {
            QCOMPARE(join("10.0.0.66", randomText()), http::Status::Gone);
        }
        served.pass(59s);
        QCOMPARE(join("10.0.0.66", served.linkFor("sara").fragment().toLatin1()),
                 http::Status::TooManyRequests);
        QCOMPARE(join("10.0.0.7", served.linkFor("sara").fragment().toLatin1()), http::Status::Ok);
        served.pass(1s);
        QCOMPARE(join("10.0.0.66", served.linkFor("sara").fragment().toLatin1()), http::Status::Ok);
    }

    void aStreamThatIsNotReadIsDroppedWhileAnotherCarriesOn() {
        ChattyHost host;
        const Served served;
        served.phones().setHost(&host);
        TestPhone stalled = served.phoneOf("sara");
        stalled.picture();
        stalled.stream().stopReading();
        TestPhone reading = served.phoneOf("dara");
        // Both are painted until one has been dropped.
        int before = -2;
        for (int count = 0; count - before != 1 && count < 20'000;) {
            before = std::exchange(count, reading.picture().value("count").toInt());
            served.phones().refresh();
        }
        QCOMPARE_LT(before, 10'000);
        QVERIFY(reading.stream().isOpen());
    }

    void aPhoneCannotOpenStreamsWithoutEnd() {
        const Served served;
        TestPhone phone = served.phoneOf("sara");
        std::vector<std::unique_ptr<TestSocket>> tabs;
        while (std::ssize(tabs) <= limit::streamsOfAPhone) {
            phone.listen(served.home());
            tabs.push_back(phone.takeStream());
        }
        tabs.front()->wholeResponse();
        QCOMPARE(std::ranges::count_if(tabs, &TestSocket::isOpen), limit::streamsOfAPhone);
    }
};

GAVESTAN_SUITE(phone_server, PhoneServerTest)

} // namespace gavestan::test

#include "phone_server_test.moc"
