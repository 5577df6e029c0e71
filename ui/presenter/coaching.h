#pragma once

#include "core/coach/advice.h"
#include "ui/model/player.h"
#include "ui/presenter/card_look.h"

#include <span>

namespace gavestan {

/// Moves as a person would choose them in one go.
struct MovesLook {
    std::vector<CardLook> pictures;
    QString words;
};

struct MomentWords {
    QString art;
    QString title;
    QString sentence;
};

/// One game's coach in sentences, in the current language.
class Coaching {
public:
    virtual ~Coaching() = default;

    /// One sentence, said to the seat that the advice is for.
    virtual QString reason(const Advice& advice, const Players& players) const = 0;
    virtual MovesLook lookOf(std::span<const AnyMove> moves) const = 0;
    /// `feat` is a highlight's.
    virtual MomentWords moment(const std::any& feat, const Players& players) const = 0;
};

/// Never rounded to 0% or 100%, which would promise too much.
QString percent(double chance, int decimals = 0);
/// Finer where it is exact.
QString chanceInWords(const Advice& advice, const Candidate& candidate);

// The reasons that every game has.
QString allAlikeInWords(const Advice& advice);
QString chancesInWords(const Advice& advice);

} // namespace gavestan
