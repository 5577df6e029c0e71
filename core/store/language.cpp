#include "core/store/language.h"

#include "core/records/qt_text.h"

#include <QLocale>
#include <QSettings>

namespace gavestan {

Language languageFor(const QStringList& preferred) {
    for (const QString& name : preferred) {
        if (const auto language =
                named<Language>(languageCodes, QLocale::languageToCode(QLocale(name).language()))) {
            return *language;
        }
    }
    return Language::English;
}

Language firstLanguage(const QString& programFolder) {
    const QSettings installer(programFolder + "/installer.ini", QSettings::IniFormat);
    return languageFor(installer.value("language").toStringList() + QLocale::system().uiLanguages());
}

} // namespace gavestan
