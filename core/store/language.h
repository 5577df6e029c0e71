#pragma once

#include <QStringList>

#include <array>
#include <cstdint>
#include <string_view>

namespace gavestan {

enum class Language : std::uint8_t { English, Persian };

inline constexpr std::array<std::string_view, 2> languageCodes{"en", "fa"};

/// The first of the user's preferred languages that we speak, or else English.
Language languageFor(const QStringList& preferred);

/// Until the player chooses: the one picked in the installer, which notes it beside the program, or else the
/// system's.
Language firstLanguage(const QString& programFolder);

} // namespace gavestan
