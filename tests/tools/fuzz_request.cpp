// Feeds any bytes to the phones' server as a request, from a stranger or from a phone in a game under way.

#include "app/open_window.h"
#include "app/window_games.h"
#include "ui/kit/theme.h"
#include "ui/phone/server/request_reader.h"

#include <QApplication>
#include <QTemporaryDir>

namespace gavestan {
namespace {

/// Two phones and a bot, with the tokens that the dictionary has.
class FuzzedTable {
public:
    FuzzedTable() {
        m_window = openWindow(*readLaunch({"gavestan", "--listen", "127.0.0.1:0", "--pace", "instant",
                                           "--game", "unexploded-cow", "--seats", "phone,phone,easy"}),
                              m_settings);
        for (const Seat seat : allSeats(2)) {
            const QString person = m_window->routes.playScreen().session()->players()[seat].id;
            phones().holders().join(phones().holders().codeFor(person),
                                    QByteArray(32, seat == Seat{0} ? 'a' : 'b'));
        }
    }

    /// The first byte says how many come at a time.
    void take(const QByteArray& bytes) {
        const qsizetype piece = 1 + 64 * static_cast<unsigned char>(bytes.front());
        http::RequestReader reader;
        http::RequestReader::Outcome outcome;
        for (qsizetype start = 1; start < bytes.size() && outcome.index() == 0; start += piece) {
            outcome = reader.read(bytes.mid(start, piece));
        }
        if (const auto* request = std::get_if<http::Request>(&outcome)) {
            phones().site().answer(*request, QUrl("http://10.0.0.1/"));
            phones().clock().advance();
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    }

private:
    Phones& phones() const { return m_window->window.shell().phones; }

    QTemporaryDir m_folder;
    Settings m_settings{m_folder.path()};
    std::unique_ptr<GameWindow> m_window;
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
