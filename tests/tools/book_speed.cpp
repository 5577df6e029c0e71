// Measures the record book from the inside, for tests/tools/benchmark.py. `gavestan-book-speed DIR` fills a
// data folder with 10,000 games if it has none, waits for the home screen's counts, opens the book, and then
// sorts and filters it.

#include "app/arguments.h"
#include "app/open_window.h"
#include "app/window_games.h"
#include "core/game/registry.h"
#include "core/records/record_writer.h"
#include "tests/support/people_steps.h"
#include "tests/support/whole_game.h"
#include "ui/kit/theme.h"
#include "ui/screens/book/book_screen.h"
#include "ui/words/record_seats.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QTimer>

using namespace gavestan;

namespace {

/// Both games at every size, with one or two of four people. Random play makes longer games than real play.
void fillHistory(Settings& settings) {
    const DataFolder folder(settings.folder());
    QDir().mkpath(folder.pathOf(DataFolder::Shelf::Finished));
    QList<Person> family;
    for (const char* name : {"Sara", "Dara", "مامان‌بزرگ", "بابا"}) {
        family.append(test::remember(settings.people(), name, Portrait::Lion));
    }
    SetUp setUp;
    setUp.seat(Seat{0}, family.first());
    settings.setSetUp(setUp);
    Random random{1405};
    for (int number = 0; number < 10'000; ++number) {
        setUp.setGame(*random.pick(allGames()));
        setUp.setSeatCount(2 + random.below(setUp.game().facts().mostSeats - 1));
        setUp.seat(Seat{1}, random.pick(family));
        setUp.seat(Seat{0}, random.pick(family));
        Record record = newGame(setUp.game(), setUp.options(), seatsOf(playersAt(setUp)), {},
                                static_cast<DealNumber>(number))
                            .record;
        record.id = QString::number(number);
        record.started = record.started.addSecs(qint64{-10'000} * number);
        QFile file(folder.fileOf(DataFolder::Shelf::Finished, record.id));
        if (!file.open(QIODevice::WriteOnly) ||
            file.write(formatRecord(test::playedOut(record, random).record)) < 0) {
            qFatal("The folder cannot be written.");
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    registerWindowGames();
    applyTheme();
    Settings settings(QCoreApplication::arguments().at(1));
    if (DataFolder(settings.folder()).filesOn(DataFolder::Shelf::Finished).isEmpty()) {
        fillHistory(settings);
    }
    for (const GameKind* game : allGames()) {
        settings.noteLessonOffered(*game);
    }
    Launch launch;
    launch.language = Language::Persian;
    const auto window = openWindow(launch, settings);
    QEventLoop loop;
    QElapsedTimer sinceStart;
    sinceStart.start();
    QObject::connect(&window->flows.progress(), &ProgressKeeper::changed, &loop, &QEventLoop::quit);
    loop.exec();
    const qint64 counts = sinceStart.elapsed();
    QTimer::singleShot(1000, &loop, &QEventLoop::quit);
    loop.exec();

    QElapsedTimer sinceBeat;
    qint64 longestPause = 0;
    QTimer pulse;
    pulse.callOnTimeout([&] { longestPause = std::max(longestPause, sinceBeat.restart()); });
    const auto timeOf = [&](const char* button, const std::function<void()>& wait) {
        QElapsedTimer clock;
        clock.start();
        window->window.findChild<Pressable*>(button)->click();
        wait();
        QCoreApplication::processEvents(); // which paints
        return clock.elapsed();
    };
    sinceBeat.start();
    pulse.start(1);
    const qint64 opening = timeOf("book", [&] {
        QObject::connect(window->window.findChild<BookScreen*>(), &BookScreen::loaded, &loop,
                         &QEventLoop::quit);
        loop.exec();
    });
    pulse.stop();
    longestPause = std::max(longestPause, sinceBeat.elapsed());

    qint64 slowestTap = 0;
    for (const char* button : {"only-bandida", "all-games", "badges", "games", "sort-0", "sort-1", "sort-2",
                               "sort-3", "only-unexploded-cow"}) {
        slowestTap = std::max(slowestTap, timeOf(button, [] {}));
    }
    std::ignore = timeOf("home", [] {});
    const qint64 puzzle = timeOf("puzzles", [] {}) + timeOf("play-today", [] {});
    const QJsonObject result{{"counts", counts},
                             {"puzzle", puzzle},
                             {"opening", opening},
                             {"longestPause", longestPause},
                             {"slowestTap", slowestTap}};
    printLine(QJsonDocument(result).toJson(QJsonDocument::Compact));
    return 0;
}
