#pragma once

#include "core/game/code.h"
#include "core/game/game.h"
#include "core/game/sides.h"
#include "core/game/weather.h"

#include <cstddef>
#include <optional>
#include <variant>
#include <vector>

namespace gavestan {

/// What every game's view has.
struct ViewBasics {
    Viewpoint viewpoint = Viewpoint::spectator();
    int seatCount = 0;
    HeadStart headStart;
    Week week;
    Sides sides;
    /// Today's place in the week.
    int day = 0;
    /// Empty once the game is over.
    std::optional<Seat> toMove;
    /// Empty unless the view was made for the seat to move. Its partners see its cards, but have no move.
    std::vector<AnyMove> legal;
    /// One of those, if no other can ever do better.
    std::optional<AnyMove> obvious;
    Standings standings;
    std::size_t eventCount = 0;

    bool isOver() const { return !toMove; }
    Weather today() const { return weatherOn(week, day); }
    bool operator==(const ViewBasics&) const = default;
};

/// All that one viewpoint knows of a game, and all that bots and the window ever get. It is a copy:
/// it can cross threads, and nothing in it leads back to the hidden cards.
struct AnyView : ViewBasics {
    virtual ~AnyView() = default;
};

template <class G>
struct View final : AnyView {
    typename G::Snapshot now;
    std::vector<typename G::Event> events;

    bool operator==(const View& other) const {
        return ViewBasics::operator==(other) && now == other.now && events == other.events;
    }
};

template <class G>
const View<G>& viewOf(const AnyView& view) {
    return dynamic_cast<const View<G>&>(view);
}

/// The weather that one of a view's events happened in.
template <class G>
Weather weatherAt(const View<G>& view, std::size_t event) {
    for (std::size_t earlier = view.week.empty() ? 0 : event + 1; earlier-- > 0;) {
        if (const auto* began = std::get_if<DayBegan>(&view.events[earlier])) {
            return began->weather;
        }
    }
    return Weather::Sun;
}

} // namespace gavestan
