#include "app/arguments.h"
#include "app/open_window.h"
#include "ui/kit/theme.h"

#include <QApplication>

using namespace gavestan;

int main(int argc, char** argv) {
    QCoreApplication::setApplicationName("gavestan");
    return static_cast<int>(reportingUsageErrors([&] {
        std::optional<Launch> launch;
        {
            // Read first without a display, which --help, --version and a mistake do not need.
            const QCoreApplication reader(argc, argv);
            launch = readLaunch(QCoreApplication::arguments());
        }
        if (launch) {
            const QApplication application(argc, argv);
            QCoreApplication::setApplicationName("gavestan");
            dressApplication();
            Settings settings(launch->dataFolder.isEmpty() ? Settings::usualFolder() : launch->dataFolder);
            const auto window = openWindow(*launch, settings);
            QApplication::exec();
        }
        return ExitStatus::Done;
    }));
}
