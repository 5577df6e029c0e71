#pragma once

#include <QLocale>
#include <QString>

#include <array>
#include <cstdint>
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

/// Installs the translations and the digits. Widgets need `speak`, which also sets their direction.
void installLanguage(Language language);

} // namespace gavestan
