#pragma once

#include "core/bandida/rules/position.h"
#include "core/coach/coach.h"

#include <variant>

namespace gavestan::bandida {

namespace feat {

/// The thief drew its rival's last lasso with a lesser cow, and then stole this one freely.
struct Bait {
    Seat thief{};
    Seat rival{};
    Cow prize{};
};

/// The most valuable cow that was taken back.
struct Catch {
    Seat catcher{};
    Seat thief{};
    Cow cow{};
};

} // namespace feat

using Feat = std::variant<feat::Bait, feat::Catch>;

const Coach& coach();

} // namespace gavestan::bandida
