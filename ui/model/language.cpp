#include "ui/model/language.h"

#include "core/game/names.h"
#include "core/store/qt_text.h"

#include <QCoreApplication>
#include <QTranslator>

namespace gavestan {
namespace {

QString codeOf(Language language) {
    return toQString(nameOf(languageCodes, language));
}

std::optional<Language> languageOf(const QLocale& locale) {
    return named<Language>(languageCodes, QLocale::languageToCode(locale.language()).toStdString());
}

void installCatalogue(const QString& name, Language language) {
    QCoreApplication* application = QCoreApplication::instance();
    delete application->findChild<QTranslator*>(name, Qt::FindDirectChildrenOnly);
    auto* translator = new QTranslator(application);
    translator->setObjectName(name);
    if (translator->load(QStringLiteral(":/i18n/%1_%2.qm").arg(name, codeOf(language)))) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

Language languageFor(const QStringList& preferred) {
    for (const QString& name : preferred) {
        if (const auto language = languageOf(QLocale(name))) {
            return *language;
        }
    }
    return Language::English;
}

Language currentLanguage() {
    return languageOf(QLocale()).value_or(Language::English);
}

Language nextLanguage(Language language) {
    return static_cast<Language>((static_cast<std::size_t>(language) + 1) % languageCodes.size());
}

QString nativeName(Language language) {
    return language == Language::Persian ? QStringLiteral("فارسی") : QStringLiteral("English");
}

void installLanguage(Language language) {
    QLocale locale(codeOf(language));
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    QLocale::setDefault(locale);
    installCatalogue("qtbase", language);
    installCatalogue("gavestan", language);
}

} // namespace gavestan
