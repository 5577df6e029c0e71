#pragma once

#include "core/store/language.h"

#include <optional>

namespace gavestan {

/// How one person likes the words that are meant for them.
struct TextPreferences {
    /// Empty to follow the table's.
    std::optional<Language> language{};
    bool isLarge = false;
    /// Persian says «شما» to them, and not «تو».
    bool isPolite = false;
    /// They cannot read yet.
    bool needsPictures = false;

    bool operator==(const TextPreferences&) const = default;
};

} // namespace gavestan
