#include "ui/words/current_language.h"

#include "core/records/qt_text.h"

#include <QCoreApplication>
#include <QTranslator>

#include <atomic>
#include <utility>

namespace gavestan {
namespace {

std::atomic<Language> programsLanguage = Language::English;
thread_local constinit std::optional<Language> scopedLanguage;
thread_local constinit bool isPoliteScope = false;
thread_local constinit std::optional<Qt::LayoutDirection> scopedDirection;

/// What there is one of for each language.
struct LanguageFiles {
    QLocale locale;
    QTranslator ours;
    /// Only the sentences that an elder hears differently.
    QTranslator polite;
    /// What Qt's own widgets say.
    QTranslator standard;
};

const LanguageFiles& filesOf(Language language) {
    struct AllFiles : std::array<LanguageFiles, languageCodes.size()> {
        AllFiles() {
            for (std::size_t index = 0; index < size(); ++index) {
                const QString code = toQString(languageCodes.at(index));
                at(index).locale = QLocale(code);
                at(index).locale.setNumberOptions(QLocale::OmitGroupSeparator);
                std::ignore = at(index).ours.load(":/i18n/gavestan_" + code);
                std::ignore = at(index).polite.load(":/i18n/polite_" + code);
                std::ignore = at(index).standard.load(":/i18n/standard_" + code); // there is no English one
            }
        }
    };
    static const AllFiles all;
    return all.at(static_cast<std::size_t>(language));
}

/// Answers in whichever language is current when it is asked.
class CurrentLanguageTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* text, const char* disambiguation,
                      int n) const override {
        const LanguageFiles& files = filesOf(currentLanguage());
        QString words = isPoliteScope ? files.polite.translate(context, text, disambiguation, n) : QString();
        if (words.isNull()) {
            words = files.ours.translate(context, text, disambiguation, n);
        }
        if (words.isNull()) {
            return files.standard.translate(context, text, disambiguation, n);
        }
        // Qt would put the number in with the default locale's digits.
        return n < 0 ? words : words.replace(QStringLiteral("%Ln"), files.locale.toString(n));
    }
};

} // namespace

Language currentLanguage() {
    return scopedLanguage.value_or(programsLanguage);
}

Language tablesLanguage() {
    return programsLanguage;
}

const QLocale& currentLocale() {
    return filesOf(currentLanguage()).locale;
}

Qt::LayoutDirection readingDirection() {
    return scopedDirection.value_or(currentLocale().textDirection());
}

Language nextLanguage(Language language) {
    return static_cast<Language>((static_cast<std::size_t>(language) + 1) % languageCodes.size());
}

QString nativeName(Language language) {
    return language == Language::Persian ? QStringLiteral("فارسی") : QStringLiteral("English");
}

void installLanguage(Language language) {
    programsLanguage = language;
    QLocale::setDefault(filesOf(language).locale); // for Qt's own widgets
    QCoreApplication* application = QCoreApplication::instance();
    if (application->findChild<QTranslator*>("languages", Qt::FindDirectChildrenOnly) == nullptr) {
        auto* translator = new CurrentLanguageTranslator(application);
        translator->setObjectName("languages");
        QCoreApplication::installTranslator(translator);
    }
    QEvent change(QEvent::LanguageChange);
    QCoreApplication::sendEvent(application, &change);
}

LanguageScope::LanguageScope(std::optional<Language> language)
    : m_outer(scopedLanguage), m_wasPolite(isPoliteScope), m_outerDirection(scopedDirection) {
    if (language) {
        scopedLanguage = language;
        scopedDirection.reset();
    }
}

LanguageScope::LanguageScope(const TextPreferences& reader) : LanguageScope(reader.language) {
    isPoliteScope = reader.isPolite;
}

LanguageScope::~LanguageScope() {
    isPoliteScope = m_wasPolite;
    scopedLanguage = m_outer;
    scopedDirection = m_outerDirection;
}

DirectionScope::DirectionScope(Qt::LayoutDirection direction)
    : m_outer(std::exchange(scopedDirection, direction)) {}

DirectionScope::~DirectionScope() {
    scopedDirection = m_outer;
}

} // namespace gavestan
