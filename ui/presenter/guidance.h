#pragma once

#include "core/coach/advice.h"
#include "ui/model/phrase.h"

namespace gavestan {

/// What a lesson or a hint tells the person at the table.
struct Guidance {
    QString art;
    Phrase words;
    /// To be chosen now. With none, there is a showdown to go on from.
    std::vector<AnyMove> moves{};
    /// Behind a hint.
    std::optional<Advice> advice{};
};

} // namespace gavestan
