#pragma once

#include "core/coach/advice.h"
#include "core/coach/correction.h"
#include "core/game/decision.h"
#include "core/game/view.h"

#include <span>

namespace gavestan {

/// Each seat's chance to win.
using Outlook = PerSeat<double>;

/// Something in a finished game that is worth another look.
struct Highlight {
    /// One of the events of the move that brought it about.
    std::size_t event = 0;
    /// The game's own `Feat`.
    std::any feat;
};

/// Keeps the highlights that a game did have.
inline std::vector<Highlight> present(std::initializer_list<std::optional<Highlight>> candidates) {
    std::vector<Highlight> highlights;
    for (const std::optional<Highlight>& candidate : candidates) {
        if (candidate) {
            highlights.push_back(*candidate);
        }
    }
    return highlights;
}

/// One game's expert, asked to explain itself.
class Coach {
public:
    virtual ~Coach() = default;

    /// `view` is that of the seat to move, and `rivals` how well they play. That changes no candidate's
    /// place.
    virtual Advice advise(const AnyView& view, Rivals rivals, Thinking& thinking) const = 0;
    /// Whether somebody who chose these moves could still be following the candidate.
    virtual bool leadsTo(std::span<const AnyMove> chosen, const Candidate& candidate) const = 0;

    /// Empty except as a turn or a challenge begins. The view has all cards up, and the game is not over.
    virtual std::optional<Outlook> outlook(const AnyView& view, Thinking& thinking) const = 0;
    /// The view has all cards up.
    virtual std::vector<Highlight> highlights(const AnyView& view) const = 0;
};

} // namespace gavestan
