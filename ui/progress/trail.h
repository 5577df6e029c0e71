#pragma once

#include "ui/progress/past_game.h"

#include <map>

namespace gavestan {

/// How far a person, or the family, has come along one road. Games can be counted in any order.
class Trail {
public:
    struct AtStop {
        Stars stars;
        int tries = 0;
        /// Tries that did not earn the first star.
        int losses = 0;
    };

    explicit Trail(Road road) : m_road(road) {}

    Road road() const { return m_road; }
    /// False for a game that is not of this road, which changes nothing.
    bool count(const PastGame& game);

    AtStop at(const Stop& stop) const;
    int starCount() const;
    /// The first stop that has no star. Null at the road's end.
    const Stop* nextStop() const;
    bool hasReached(const Stop& stop) const;
    bool hasFinished(const Place& place) const { return at(place.stops.back()).stars.any(); }
    /// One for every three losses, until the first star is won.
    Clovers cloversOnOffer(const Stop& stop) const;

private:
    Road m_road;
    std::map<StopNumber, AtStop> m_stops;
};

} // namespace gavestan
