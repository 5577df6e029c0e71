#pragma once

#include "core/store/text_preferences.h"

#include <QLocale>
#include <QString>

#include <optional>

namespace gavestan {

/// The program's language, unless a `LanguageScope` on this thread says otherwise.
Language currentLanguage();
/// The program's language, whatever the scope.
Language tablesLanguage();
/// The current language's digits and dates. Qt's default locale does not follow a `LanguageScope`.
const QLocale& currentLocale();
/// The way in which things are laid out: the current language's, unless a `DirectionScope` is nearer.
Qt::LayoutDirection readingDirection();

Language nextLanguage(Language language);

/// A language's name in that language itself, so that its reader can find it.
QString nativeName(Language language);

/// Installs the translations and the digits. Widgets need `setLanguage`, which also sets their direction.
void installLanguage(Language language);

/// For as long as it lives, this thread's words and digits are in another language. Nothing else notices.
class LanguageScope {
public:
    /// Given no language, it changes nothing.
    explicit LanguageScope(std::optional<Language> language);
    /// The words are also as polite as this reader likes.
    explicit LanguageScope(const TextPreferences& reader);
    ~LanguageScope();
    Q_DISABLE_COPY_MOVE(LanguageScope)

private:
    std::optional<Language> m_outer;
    bool m_wasPolite;
    std::optional<Qt::LayoutDirection> m_outerDirection;
};

/// For as long as it lives, things stay where they are, though their words are in a language that runs the
/// other way.
class DirectionScope {
public:
    explicit DirectionScope(Qt::LayoutDirection direction);
    ~DirectionScope();
    Q_DISABLE_COPY_MOVE(DirectionScope)

private:
    std::optional<Qt::LayoutDirection> m_outer;
};

} // namespace gavestan
