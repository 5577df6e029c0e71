#include "app/arguments.h"
#include "tests/support/scenes.h"
#include "ui/kit/theme.h"

#include <QApplication>
#include <QDir>

using namespace gavestan;

namespace {

ExitStatus writeScreenshots() {
    Arguments arguments("Writes a screenshot of every screen, in every language.",
                        {{"width", "The window's width (1280).", "N", "1280"},
                         {"height", "The window's height (720).", "N", "720"},
                         {"names", "Call everybody by these names.", "A,B,..."}});
    arguments.addPositional("DIR", "Where to write them.", "DIR");
    if (!arguments.parse(QCoreApplication::arguments())) {
        return ExitStatus::Done;
    }
    if (arguments.positional().size() != 1) {
        throw UsageError("Give one DIR.");
    }
    const QDir folder(arguments.positional().first());
    const QSize size(static_cast<int>(arguments.number("width", 960, 7680)),
                     static_cast<int>(arguments.number("height", 540, 4320)));
    const QStringList names = arguments.has("names") ? arguments.text("names").split(u',') : QStringList();

    bool written = folder.mkpath(".");
    for (const QString& language : toQStringList(languageCodes)) {
        test::Sitting sitting({"--lang", language, "--pace", "instant"});
        sitting.resize(size);
        test::tourScenes(sitting, names, [&](const QString& scene) {
            written =
                written && sitting.window().grab().save(folder.filePath(scene + u'-' + language + ".png"));
        });
    }
    if (!written) {
        printError(folder.path() + ": The screenshots cannot be written.");
    }
    return written ? ExitStatus::Done : ExitStatus::BadFile;
}

} // namespace

int main(int argc, char** argv) {
    test::useNoDisplay();
    const QApplication application(argc, argv);
    dressApplication();
    return static_cast<int>(reportingUsageErrors(writeScreenshots));
}
