#include "core/store/language.h"

#include "core/store/qt_text.h"

#include <QLocale>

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

} // namespace gavestan
