#pragma once

#include "core/records/qt_text.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace gavestan {

/// Each game has one of the first two. The rest are won in the Journey, as all card backs but the first are.
enum class Carpet : std::uint8_t { Madder, Indigo, Gilan, Kashan, Isfahan };
enum class CardBack : std::uint8_t { Usual, Zagros, Yazd, Persepolis };

/// Their names in the settings, and in the names of their art.
inline constexpr std::array<std::string_view, 5> carpetNames{"madder", "indigo", "gilan", "kashan",
                                                             "isfahan"};
inline constexpr std::array<std::string_view, 4> cardBackNames{"usual", "zagros", "yazd", "persepolis"};

inline QString artOf(Carpet carpet) {
    return "carpet-" + toQString(nameOf(carpetNames, carpet));
}

inline QString artOf(CardBack back) {
    return back == CardBack::Usual ? "card-back" : "card-back-" + toQString(nameOf(cardBackNames, back));
}

} // namespace gavestan
