#include "app/window_program.h"

#include "app/arguments.h"
#include "app/console.h"
#include "app/mac_desktop.h"
#include "app/open_window.h"
#include "app/window_games.h"
#include "ui/kit/theme.h"

#include <QApplication>
#include <QOperatingSystemVersion>

namespace gavestan {
namespace {

/// Under Wine, Qt 6.4 leaves the seats' names blank if it draws with Windows' own engine, DirectWrite.
void drawTextAsOnLinux() {
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "windows:fontengine=freetype");
    }
}

/// For a script that is to join, and must not wait in vain.
void printInvitations(Phones& phones) {
    QObject::connect(&phones, &Phones::invited, [](Seat seat, const QUrl& link) {
        const Console console;
        reportingErrors([&] {
            printLine(QStringLiteral("phone %1 %2").arg(numberOf(seat)).arg(link.toString()));
            return ExitStatus::Done;
        });
    });
    QObject::connect(&phones.listener(), &Listener::failed, [](const QString& why) {
        const Console console;
        printError("gavestan: " + why);
    });
}

void run(const Launch& launch, int argc, char** argv) {
    drawTextAsOnLinux();
    const QApplication application(argc, argv);
    nameApplication("gavestan");
    applyTheme();
    Settings settings(launch.dataFolder.isEmpty() ? Settings::usualFolder() : launch.dataFolder);
    const auto window =
        openWindow(launch, settings, launch.phones.empty() ? PhoneWatcher() : printInvitations);
    std::optional<MacDesktop> desktop;
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS) {
        desktop.emplace(window->window.shell());
    }
    QApplication::exec();
}

} // namespace

int runWindowProgram(int argc, char** argv) {
    registerWindowGames();
    std::optional<Launch> launch;
    ExitStatus status = ExitStatus::Done;
    {
        // Read first without a display, which --help, --version and a mistake do not need.
        const Console console;
        const QCoreApplication reader(argc, argv);
        nameApplication("gavestan");
        status = reportingErrors([&] {
            launch = readLaunch(QCoreApplication::arguments());
            return ExitStatus::Done;
        });
    }
    if (launch) {
        run(*launch, argc, argv);
    }
    return static_cast<int>(status);
}

} // namespace gavestan
