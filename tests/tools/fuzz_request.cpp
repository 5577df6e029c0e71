// Feeds any bytes to the phones' server as a request, from a stranger or from a phone in a game under way.

#include "app/open_window.h"
#include "app/window_games.h"
#include "core/game/registry.h"
#include "tests/support/phone_room.h"
#include "ui/kit/theme.h"
#include "ui/phone/server/request_reader.h"

#include <QApplication>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace gavestan {
namespace {

/// Two phones and a bot, and a code that has yet to be used.
class FuzzedTable {
public:
    FuzzedTable() { m_room.deal(*allGames().back(), test::familyAndBots(2, 3), allSeats(2)); }

    /// The first byte says what the rest is: bytes from a socket, or what the holder of a key or a code
    /// seals.
    void take(const QByteArray& bytes) {
        const auto first = static_cast<unsigned char>(bytes.front());
        if (first == 'k') {
            takeAsAMessage(bytes.sliced(1));
        } else if (first == 'c') {
            const QUrl link = phones().invite(Seat{2}, "newcomer");
            post("/join", seal(bytes.sliced(1), keyOfCode(link.fragment().toLatin1())));
            phones().withdrawInvitation("newcomer");
        } else {
            takeAsARequest(bytes.sliced(1), 1 + 64 * qsizetype{first});
        }
        phones().clock().advance();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    Phones& phones() const { return m_room.phones(); }

    void takeAsARequest(const QByteArray& bytes, qsizetype piece) {
        http::RequestReader reader;
        http::RequestReader::Outcome outcome;
        for (qsizetype start = 0; start < bytes.size() && outcome.index() == 0; start += piece) {
            outcome = reader.read(bytes.mid(start, piece));
        }
        if (const auto* request = std::get_if<http::Request>(&outcome)) {
            phones().site().answer(*request, QUrl("http://10.0.0.1/"));
        }
    }

    /// As it is, and then with the heading that lets it through to the table.
    void takeAsAMessage(const QByteArray& bytes) {
        test::TestPhone& phone = m_room.phone(bytes.size() % 2 == 0 ? 0 : 1);
        constexpr int messagesOfAStream = 100; // its pictures are never read
        if (m_messages++ % messagesOfAStream == 0) {
            m_room.picture(0);
            m_room.picture(1);
        }
        post("/say", seal(bytes, phone.key()));
        post("/say", phone.sealed(QJsonDocument::fromJson(bytes).object()));
    }

    void post(const QByteArray& route, const QByteArray& body) {
        phones().site().answer({http::Method::Post, route, "10.0.0.1", "http://10.0.0.1", body, {}},
                               QUrl("http://10.0.0.1/"));
    }

    test::AppFixture m_app{{"--pace", "instant"}};
    test::PhoneRoom m_room{m_app};
    int m_messages = 0;
};

} // namespace
} // namespace gavestan

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Never deleted, since the window must not outlive what Qt destroys at exit.
    static auto* const table = [] {
        static int noArguments = 0;
        qputenv("QT_QPA_PLATFORM", "offscreen");
        new QApplication(noArguments, nullptr);
        gavestan::registerWindowGames();
        gavestan::applyTheme();
        return new gavestan::FuzzedTable;
    }();
    if (size > 0) {
        table->take(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
    }
    return 0;
}
