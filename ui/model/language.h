#pragma once

#include <QLocale>
#include <QString>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gavestan {

enum class Language : std::uint8_t { English, Persian };

inline constexpr std::array<std::string_view, 2> languageCodes{"en", "fa"};

/// The first of the user's preferred languages that we speak, or else English.
Language languageFor(const QStringList& preferred);

Language currentLanguage();
Language nextLanguage(Language language);

/// In that language itself, so that its reader can find it.
QString nativeName(Language language);

/// Installs the translations and the digits. Widgets need `setLanguage`, which also sets their direction.
void installLanguage(Language language);

/// For as long as it lives, words and digits are in another language, and no widget is told. Only the GUI
/// thread may use it.
class LanguageScope {
public:
    /// Given none, it changes nothing.
    explicit LanguageScope(std::optional<Language> language);
    ~LanguageScope();
    Q_DISABLE_COPY_MOVE(LanguageScope)

private:
    std::optional<QLocale> m_before;
};

} // namespace gavestan
