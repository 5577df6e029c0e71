#pragma once

#include "ui/model/language.h"

#include <optional>

namespace gavestan {

/// How one person likes the words that are meant for them.
struct Reading {
    /// Empty to follow the table's.
    std::optional<Language> language{};
    bool isLarge = false;

    bool operator==(const Reading&) const = default;
};

} // namespace gavestan
