#include "ui/kit/theme.h"

#include "ui/kit/accessibility.h"
#include "ui/kit/art.h"
#include "ui/kit/input_watch.h"
#include "ui/kit/palette.h"
#include "ui/kit/quick_taps.h"
#include "ui/kit/text.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>
#include <QPixmapCache>

namespace gavestan {

void applyTheme() {
    // The build embeds these where the system has them. Otherwise the system's own face stands in.
    for (const QFileInfo& font : QDir(":/fonts").entryInfoList()) {
        QFontDatabase::addApplicationFont(font.filePath());
    }

    QApplication::setStyle("Fusion");
    QPalette palette(colour::barButton, colour::bar);
    palette.setColor(QPalette::Highlight, colour::saffron);
    palette.setColor(QPalette::HighlightedText, colour::ink);
    QApplication::setPalette(palette);

    QIcon icon(artPixmap("app-icon-small", {16, 16}));
    icon.addPixmap(artPixmap("app-icon", {128, 128}));
    QApplication::setWindowIcon(icon);

    InputWatch::instance();
    describeWidgetsToScreenReaders();
    QApplication::instance()->installEventFilter(new QuickTaps(QApplication::instance()));

    constexpr int kilobytesForA4kTable = 64 * 1024;
    QPixmapCache::setCacheLimit(kilobytesForA4kTable);
}

void setLanguage(Language language) {
    installLanguage(language);
    QFont font = QApplication::font();
    font.setFamilies(fontFamilies());
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting); // hinted text would not scale evenly
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    QApplication::setFont(font);
    QApplication::setLayoutDirection(readingDirection());
    // Now, so that nothing can happen with half of the window in each language.
    QApplication::sendPostedEvents(nullptr, QEvent::LanguageChange);
}

} // namespace gavestan
