#pragma once

#include "core/coach/advice.h"
#include "core/game/puzzle.h"
#include "ui/present/card_look.h"
#include "ui/words/player_wording.h"

#include <span>

namespace gavestan {

/// Moves as a person would choose them in one go.
struct MovesLook {
    std::vector<CardLook> illustration;
    QString words;
};

/// The chances that a game gives beside the chance to win.
struct SideChancesLook {
    struct Part {
        QString art;
        QString caption;
        double chance = 0;
    };

    std::vector<Part> parts;
    /// All of them, for a screen reader.
    QString sentence;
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
    virtual MovesLook lookOf(std::span<const AnyMove> moves, Weather today) const = 0;
    /// Empty in a game that gives none.
    virtual std::optional<SideChancesLook> sideChancesOf(const Candidate& /*candidate*/) const {
        return std::nullopt;
    }
    /// What a puzzle asks, and a nudge that leaves the solver something to find. Only a game that has puzzles
    /// needs them.
    virtual QString puzzleTask() const { return {}; }
    virtual QString puzzleHint(const Puzzle& /*puzzle*/) const { return {}; }

    /// Tells of the `feat` of a `Highlight`.
    virtual MomentWords moment(const std::any& feat, const Players& players) const = 0;
};

/// Never rounded to 0% or 100%, which would promise too much.
QString percent(double chance, int decimals = 0);
/// A candidate's chance to win, with a decimal where it is exact.
QString chanceInWords(const Advice& advice, const Candidate& candidate);

// The reasons that every game has.
QString allAlikeInWords(const Advice& advice);
QString winsMoreOftenInWords();

} // namespace gavestan
