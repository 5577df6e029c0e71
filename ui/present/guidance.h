#pragma once

#include "ui/present/coaching.h"
#include "ui/words/phrase.h"

namespace gavestan {

/// What a lesson or a hint tells the person at the table.
struct Guidance {
    QString art;
    Phrase words;
    /// To be chosen now. With none, only a showdown's Continue is pointed at.
    std::vector<AnyMove> moves{};
    /// The advice that a hint rests on. A lesson has none.
    std::optional<Advice> advice{};
};

} // namespace gavestan
