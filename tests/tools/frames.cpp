// gavestan-frames LANGUAGE WIDTH HEIGHT measures the real window from the inside, for
// tests/tools/benchmark.py: how long frames take in whole games of each kind at its largest table, under
// weather, alone and in sides, and what stirs while it waits.

#include "app/arguments.h"
#include "app/open_window.h"
#include "app/window_games.h"
#include "core/game/dealer.h"
#include "ui/kit/theme.h"
#include "ui/words/record_seats.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QThread>
#include <QTimer>

#include <atomic>
#include <ranges>
#include <unistd.h>

using namespace gavestan;

namespace {

std::atomic<bool> isDiskSlow = false;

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
        // A frame costs its painting and flush, and all else since the frame before, but for idle ticks.
        const double work = static_cast<double>(clock.nsecsElapsed()) / 1e6;
        m_work = (type == QEvent::Timer && m_work < 1 ? 0 : m_work) + work;
        if (m_paints != paintsBefore) {
            m_frames.append(std::exchange(m_work, 0));
        }
        return handled;
    }

    QJsonArray takeFrames() {
        m_work = 0;
        return std::exchange(m_frames, {});
    }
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

/// A person leads, so the deal is all that plays before the table waits.
void deal(Flows& flows, const GameKind& kind, bool inSides = false) {
    SetUp setUp;
    setUp.seat(Seat{0}, Person::newGuest(1));
    setUp.setGame(kind);
    setUp.setSeatCount(mostSeats);
    setUp.playInSides(inSides);
    const Players players = playersAt(setUp);
    Record record{
        {&kind, setUp.options(), setUp.seatCount(), DealNumber{1405}, Seat{0}}, seatsOf(players), BotSeed{}};
    record.transcript.week = shuffledWeek(record.transcript.deal);
    record.transcript.sides = players.sides();
    QTimer::singleShot(0, &flows, [&flows, record, players] { flows.play(load(record), players); });
    runFor(100);
}

/// Plays two cards and passes, or makes the first move that is offered.
void answer(PlayScreen& screen) {
    PersonsTurn& turn = screen.controller()->turn();
    CardModel& cards = screen.table().cards();
    for (int row = 0; row < cards.rowCount() && cards.chosen().size() < 2; ++row) {
        cards.setData(cards.index(row), Qt::Checked, Qt::CheckStateRole);
    }
    turn.setTicked(true);
    const std::vector<Choice> choices = turn.question().choices;
    const auto usable = std::ranges::find_if(choices, [](const Choice& choice) { return !choice.whyNot; });
    turn.answer(choices.at(static_cast<std::size_t>(usable - choices.begin())));
}

void playToThePodium(PlayScreen& screen) {
    while (screen.session()->phase() != GameSession::Phase::Over) {
        if (screen.controller()->turn().isAsking()) {
            QTimer::singleShot(0, &screen, [&screen] { answer(screen); });
        }
        runFor(300);
    }
    runFor(2000);
}

} // namespace

#ifdef Q_OS_LINUX
/// Takes the place of the C library's, which Qt calls at the end of each write.
extern "C" int fdatasync(int file) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    QThread::msleep(isDiskSlow ? 200 : 0);
    return fsync(file);
}
#endif

int main(int argc, char** argv) {
    WatchedApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    registerWindowGames();
    applyTheme();
    const QTemporaryDir folder;
    Settings settings(folder.path());
    settings.set(&Preferences::pace, Pace::Fast);
    settings.set(&Preferences::waitAtShowdown, false);
    Launch launch;
    launch.language = languageFor({arguments.value(1)});
    const auto window = openWindow(launch, settings);
    const QSize size(arguments.value(2).toInt(), arguments.value(3).toInt());
    if (arguments.value(4) == u"flood") { // so that it can be flooded
        Phones& phones = window->window.shell().phones;
        phones.listener().fix(Listener::Fixed{QHostAddress::LocalHost, 0});
        phones.listener().listen();
        printLine(QString::number(phones.listener().url().port()));
    }

    // The corner is dragged out with a table showing, which leaves pictures of every size behind.
    deal(window->flows, allGameUis().front().kind);
    const QSize first = window->window.size();
    for (int step = 1; step <= 20; ++step) {
        window->window.resize(first + (size - first) * step / 20);
        runFor(100);
    }

    QJsonArray firstFrames;
    QJsonArray frames;
    const auto measure = [&](const GameKind& kind, bool inSides) {
        window->window.shell().actions[Command::Home]->trigger();
        runFor(1000);
        application.takeFrames();
        deal(window->flows, kind, inSides);
        playToThePodium(window->flows.playScreen());
        const QJsonArray ofTheGame = application.takeFrames();
        firstFrames.append(ofTheGame.first());
        std::ranges::copy(ofTheGame, std::back_inserter(frames));
    };
    isDiskSlow = arguments.value(4) == u"slow-disk";
    for (const GameUi& game : allGameUis() | std::views::reverse) {
        measure(game.kind, false);
        measure(game.kind, true);
    }
    isDiskSlow = false;

    deal(window->flows, allGameUis().back().kind);
    runFor(6000); // the deal ends, and the last sound dies away
    application.takePaints();
    application.takeTimers();
    runFor(5000);
    const int ownTimer = 1;
    const QJsonObject result{{"frames", frames},
                             {"firstFrames", firstFrames},
                             {"idlePaints", application.takePaints()},
                             {"idleTimers", application.takeTimers() - ownTimer}};
    printLine(QJsonDocument(result).toJson(QJsonDocument::Compact));
    return 0;
}
