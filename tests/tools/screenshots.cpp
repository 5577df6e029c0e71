// gavestan-screenshots DIR saves every screen in both languages, and is where docs/images come from. It takes
// --width, --height, --names, --grey and --wordless, and follows QT_SCALE_FACTOR.

#include "app/arguments.h"
#include "app/window_games.h"
#include "tests/support/scenes.h"
#include "ui/kit/theme.h"

#include <QApplication>
#include <QDir>
#include <QRegularExpression>
#include <QTranslator>

using namespace gavestan;

namespace {

/// Answers before the real translations, with a blot for each letter.
class Blotter : public QTranslator {
public:
    bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* text, const char* /*disambiguation*/,
                      int /*n*/) const override {
        static const QRegularExpression letter(QStringLiteral(R"(%Ln(*SKIP)(*FAIL)|\p{L})"));
        return QString::fromUtf8(text).replace(letter, "·");
    }
};

ExitStatus writeScreenshots() {
    Arguments arguments("Writes a screenshot of every screen, in every language.",
                        {{"width", "The window's width (1280).", "N", "1280"},
                         {"height", "The window's height (720).", "N", "720"},
                         {"names", "Call everybody by these names.", "A,B,..."},
                         {"grey", "Write them without colour."},
                         {"wordless", "Blot out the words, as for a child who cannot read."}});
    arguments.addPositional("DIR", "Where to write them.", "DIR");
    if (!arguments.parse(QCoreApplication::arguments())) {
        return ExitStatus::Done;
    }
    if (arguments.positional().size() != 1) {
        throw UsageError("Give one DIR.");
    }
    const QDir folder(arguments.positional().first());
    const QSize size(static_cast<int>(arguments.number("width", 360, 7680)),
                     static_cast<int>(arguments.number("height", 300, 4320)));
    const QStringList names = arguments.has("names") ? arguments.text("names").split(u',') : QStringList();

    bool written = folder.mkpath(".");
    for (const QString& language : toQStringList(languageCodes)) {
        test::AppFixture app({"--lang", language, "--pace", "instant"});
        app.resize(size);
        Blotter blotter;
        if (arguments.has("wordless")) {
            QCoreApplication::installTranslator(&blotter);
        }
        test::tourScenes(app, names, [&](const QString& scene) {
            const QImage::Format format =
                arguments.has("grey") ? QImage::Format_Grayscale8 : QImage::Format_RGB32;
            const QImage picture = app.window().grab().toImage().convertToFormat(format);
            written = written && picture.save(folder.filePath(scene + u'-' + language + ".png"));
        });
    }
    if (!written) {
        printError(folder.path() + ": The screenshots cannot be written.");
    }
    return written ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace

int main(int argc, char** argv) {
    test::useNoDisplay();
    const QApplication application(argc, argv);
    nameApplication("gavestan-screenshots");
    registerWindowGames();
    applyTheme();
    return static_cast<int>(reportingErrors(writeScreenshots));
}
