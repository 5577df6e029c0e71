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
#include <QToolTip>

namespace gavestan {

void applyTheme() {
    // Without the font, the build has warned, and the system's own stands in.
    for (const QFileInfo& file : QDir(":/fonts").entryInfoList()) {
        QFontDatabase::addApplicationFont(file.filePath());
    }
    QFont font(QStringLiteral("Vazirmatn"), QApplication::font().pointSize(), QFont::Bold);
    font.setHintingPreference(QFont::PreferNoHinting); // hinted text would not scale evenly
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    QApplication::setFont(font);

    // What Qt draws itself: a text field's menu, tool tips, and a file dialog where the system has none.
    QApplication::setStyle("Fusion");
    QPalette palette(colour::litMat, colour::ivory);
    palette.setColor(QPalette::Highlight, colour::saffron);
    palette.setColor(QPalette::ToolTipBase, colour::ivory);
    for (const auto role : {QPalette::HighlightedText, QPalette::ToolTipText, QPalette::WindowText}) {
        palette.setColor(role, colour::ink);
    }
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    QToolTip::setFont(designFont(18));

    QIcon icon(artPixmap("app-icon-small", {16, 16}));
    icon.addPixmap(artPixmap("app-icon", {128, 128}));
    QApplication::setWindowIcon(icon);

    InputWatch::instance();
    describeWidgetsToScreenReaders();
    QApplication::instance()->installEventFilter(new QuickTaps(QApplication::instance()));
}

void setLanguage(Language language) {
    installLanguage(language);
    QApplication::setLayoutDirection(readingDirection());
    // Now, so that nothing can happen with half of the window in each language.
    QApplication::sendPostedEvents(nullptr, QEvent::LanguageChange);
}

} // namespace gavestan
