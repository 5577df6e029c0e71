#include "ui/progress/trail.h"

namespace gavestan {

bool Trail::count(const PastGame& game) {
    const Stop* stop = stopNumbered(game.stop);
    if (stop == nullptr || stop->road != m_road) {
        return false;
    }
    AtStop& soFar = m_stops[stop->number];
    soFar.stars |= game.stars;
    ++soFar.tries;
    soFar.losses += game.stars[0] ? 0 : 1;
    return true;
}

Trail::AtStop Trail::at(const Stop& stop) const {
    return m_stops.contains(stop.number) ? m_stops.at(stop.number) : AtStop();
}

int Trail::starCount() const {
    std::size_t count = 0;
    for (const auto& [number, stop] : m_stops) {
        count += stop.stars.count();
    }
    return static_cast<int>(count);
}

const Stop* Trail::nextStop() const {
    const auto next =
        std::ranges::find_if(stopsOn(m_road), [this](const Stop* stop) { return at(*stop).stars.none(); });
    return next == stopsOn(m_road).end() ? nullptr : *next;
}

bool Trail::hasReached(const Stop& stop) const {
    return at(stop).stars.any() || stopNumbered(stop.number) == nextStop();
}

Clovers Trail::cloversOnOffer(const Stop& stop) const {
    constexpr int lossesForAClover = 3;
    return stop.puzzle || at(stop).stars[0] ? Clovers::None : cloversOf(at(stop).losses / lossesForAClover);
}

} // namespace gavestan
