#pragma once

#include "core/store/language.h"
#include "core/store/set_up.h"

#include <cstdint>

namespace gavestan {

enum class Paper : std::uint8_t { A4, Letter };

enum class Ink : std::uint8_t {
    Full,
    /// The outlines as they are, and every other colour pale.
    Saving,
};

/// What to print, and how.
struct PrintOrder {
    const GameKind* kind = nullptr;
    RulesChoice rules = Preset::Family;
    Language language{};
    Paper paper = Paper::A4;
    Ink ink = Ink::Full;
};

} // namespace gavestan
