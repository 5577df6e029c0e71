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
    return named<Language>(languageCodes, QLocale::languageToCode(locale.language()));
}

QLocale localeOf(Language language) {
    QLocale locale(codeOf(language));
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale;
}

/// Holds one catalogue in every language, and answers in that of the default locale.
class AllLanguagesTranslator : public QTranslator {
public:
    AllLanguagesTranslator(const QString& catalogue, QObject* parent) : QTranslator(parent) {
        setObjectName(catalogue);
        for (std::size_t language = 0; language < m_translators.size(); ++language) {
            const QString file =
                QStringLiteral(":/i18n/%1_%2.qm").arg(catalogue, codeOf(static_cast<Language>(language)));
            std::ignore = m_translators.at(language).load(file); // Qt's own words need no English catalogue
        }
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* text, const char* disambiguation,
                      int n) const override {
        return m_translators.at(static_cast<std::size_t>(currentLanguage()))
            .translate(context, text, disambiguation, n);
    }

private:
    std::array<QTranslator, languageCodes.size()> m_translators;
};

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
    QLocale::setDefault(localeOf(language));
    QCoreApplication* application = QCoreApplication::instance();
    for (const QString& catalogue : {QStringLiteral("qtbase"), QStringLiteral("gavestan")}) {
        if (application->findChild<QTranslator*>(catalogue, Qt::FindDirectChildrenOnly) == nullptr) {
            QCoreApplication::installTranslator(new AllLanguagesTranslator(catalogue, application));
        }
    }
    QEvent change(QEvent::LanguageChange);
    QCoreApplication::sendEvent(application, &change);
}

LanguageScope::LanguageScope(std::optional<Language> language) {
    if (language) {
        m_before = QLocale();
        QLocale::setDefault(localeOf(*language));
    }
}

LanguageScope::~LanguageScope() {
    if (m_before) {
        QLocale::setDefault(*m_before);
    }
}

} // namespace gavestan
