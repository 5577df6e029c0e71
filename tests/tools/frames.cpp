// Measures the real window from the inside, for tests/tools/benchmark.py: how long frames take while six
// seats are dealt to at 1920x1080, and what stirs while the table waits for a person.

#include "app/arguments.h"
#include "app/open_window.h"
#include "app/window_games.h"
#include "ui/kit/theme.h"
#include "ui/present/record_seats.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QThread>
#include <QTimer>

#include <atomic>

using namespace gavestan;

namespace {

class WatchedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        const QEvent::Type type = event->type();
        m_paints += type == QEvent::Paint ? 1 : 0;
        m_timers += type == QEvent::Timer ? 1 : 0;
        if (QThread::currentThread() != thread() || m_isInEvent) {
            return QApplication::notify(receiver, event);
        }
        m_isInEvent = true;
        QElapsedTimer clock;
        clock.start();
        const int paintsBefore = m_paints;
        const bool handled = QApplication::notify(receiver, event);
        m_isInEvent = false;
        // A frame costs its painting and flush, and the step of the animation that led to it.
        m_work = (type == QEvent::Timer ? 0 : m_work) + static_cast<double>(clock.nsecsElapsed()) / 1e6;
        if (m_paints != paintsBefore) {
            m_frames.append(std::exchange(m_work, 0));
        }
        return handled;
    }

    QJsonArray takeFrames() { return std::exchange(m_frames, {}); }
    int takePaints() { return m_paints.exchange(0); }
    int takeTimers() { return m_timers.exchange(0); }

private:
    QJsonArray m_frames;
    std::atomic<int> m_paints = 0;
    std::atomic<int> m_timers = 0;
    double m_work = 0;
    bool m_isInEvent = false;
};

void runFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace

int main(int argc, char** argv) {
    WatchedApplication application(argc, argv);
    registerWindowGames();
    applyTheme();
    const QTemporaryDir folder;
    Settings settings(folder.path());
    Launch launch;
    launch.language = languageFor(QCoreApplication::arguments().mid(1));
    const auto window = openWindow(launch, settings);
    window->window.setFixedSize(1920, 1080);
    runFor(1000);

    // A person leads, so the deal is all that plays before the table waits.
    const GameKind& kind = allGameUis().back().kind;
    SetUp setUp;
    setUp.setGame(kind);
    setUp.setSeatCount(mostSeats);
    application.takeFrames();
    for (const DealNumber deal : {DealNumber{1}, DealNumber{2}, DealNumber{3}}) {
        const Record record{
            {&kind, setUp.options(), mostSeats, deal, Seat{0}}, seatsOf(playersAt(setUp)), BotSeed{}};
        window->routes.play(load(record), playersAt(setUp));
        QEventLoop loop;
        QObject::connect(&window->routes.playScreen().controller()->turn(), &TurnAtScreen::personCalled,
                         &loop, &QEventLoop::quit);
        loop.exec();
    }
    const QJsonArray frames = application.takeFrames();

    runFor(3000); // the last sound dies away
    application.takePaints();
    application.takeTimers();
    runFor(5000);
    const int ownTimer = 1;
    const QJsonObject result{{"frames", frames},
                             {"idlePaints", application.takePaints()},
                             {"idleTimers", application.takeTimers() - ownTimer}};
    printLine(QJsonDocument(result).toJson(QJsonDocument::Compact));
    return 0;
}
