#include "ui/phone/server/page_files.h"

#include "ui/phone/server/page_frame.h"

#include <QCryptographicHash>
#include <QDir>
#include <QResource>

#include <algorithm>

namespace gavestan {
namespace {

QByteArray embedded(const QString& path) {
    return QResource(path).uncompressedData();
}

/// It would make the first load half as large again.
bool isForTheDesktopOnly(const QString& art) {
    static const QStringList beginnings{"place-",   "door-",     "journey-",  "home-",  "temper-",
                                        "rules-",   "fox-",      "stop-",     "streak", "flame",
                                        "barn",     "cypress",   "chair",     "arrow-", "bunting",
                                        "app-icon", "look-away", "strength-", "medal-"};
    return art.endsWith("-glad") || art.endsWith("-dismayed") ||
           std::ranges::any_of(beginnings, [&](const QString& start) { return art.startsWith(start); });
}

/// The page's style sheets, and a class `art-NAME` for each picture. They go as one file, which keeps a load
/// well within the requests that are allowed.
QByteArray allStyles() {
    QByteArray styles;
    for (const QString name :
         {"layout", "controls", "cards", "seats", "readouts", "weather", "sides", "teaching"}) {
        styles += embedded(":/phone/" + name + ".css");
    }
    for (const QFileInfo& file : QDir(":/art").entryInfoList(QDir::Files)) {
        if (!isForTheDesktopOnly(file.baseName())) {
            styles += ".art-" + file.baseName().toLatin1() + "{background-image:url('data:image/svg+xml," +
                      embedded(file.filePath()).simplified().toPercentEncoding(R"( "<>=/:,())") + "')}\n";
        }
    }
    return styles;
}

QByteArray wordsForAnOldBrowser() {
    QString paragraphs;
    const Phrase words = Tr::phrase(
        "This browser is too old for Gavestan, or has scripts turned off. Update it, or try another.");
    for (const QString& text : inEveryLanguage(words)) {
        paragraphs += R"(<p dir="auto">)" + text.toHtmlEscaped() + "</p>";
    }
    return paragraphs.toUtf8();
}

/// The script that notices a missing part, or an old browser, cannot be such a part itself.
http::Response pageItself() {
    const QByteArray start = embedded(":/phone/start.js").replace("\r", "");
    const QByteArray hash = QCryptographicHash::hash(start, QCryptographicHash::Sha256).toBase64();
    return {.type = "text/html; charset=utf-8",
            .body = embedded(":/phone/index.html")
                        .replace(R"(<script src="start.js"></script>)", "<script>" + start + "</script>")
                        .replace("<p>TOO OLD</p>", wordsForAnOldBrowser()),
            .policy = "default-src 'none'; script-src 'self' 'sha256-" + hash +
                      "'; style-src 'self'; font-src 'self'; img-src 'self' data:; connect-src 'self'; "
                      "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"};
}

QHash<QByteArray, http::Response> readPageFiles() {
    QHash<QByteArray, http::Response> files{
        {"/", pageItself()},
        {"/styles.css", {.type = "text/css; charset=utf-8", .body = allStyles()}},
        {"/icon.svg", {.type = "image/svg+xml", .body = embedded(":/art/app-icon-small.svg")}},
        {"/font.ttf", {.type = "font/ttf", .body = embedded(":/fonts/Vazirmatn-Bold.ttf")}}};
    for (const QFileInfo& file : QDir(":/phone").entryInfoList(QDir::Files)) {
        if (file.suffix() == u"js") {
            files.insert('/' + file.fileName().toLatin1(),
                         {.type = "text/javascript; charset=utf-8", .body = embedded(file.filePath())});
        }
    }
    return files;
}

} // namespace

const QHash<QByteArray, http::Response>& pageFiles() {
    static const QHash<QByteArray, http::Response> files = readPageFiles();
    return files;
}

} // namespace gavestan
