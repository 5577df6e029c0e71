#include "ui/progress/story.h"

namespace gavestan {
namespace {

struct Registered {
    Story story;
    std::array<std::vector<const Stop*>, bothRoads.size()> stops;
};

Registered& registered() {
    static Registered instance;
    return instance;
}

void mark(Stop& stop, Road road, int number, int ordinal) {
    stop.road = road;
    stop.number = static_cast<StopNumber>(number);
    stop.ordinal = ordinal;
}

} // namespace

const Stop* Stop::fittedTo(qsizetype travellers) const {
    const auto larger = std::ranges::find(forMore, travellers, &Stop::companySize);
    if (larger != forMore.end()) {
        return larger->get();
    }
    return travellers == companySize ? this : nullptr;
}

void registerStory(Story story) {
    Registered& known = registered();
    known = {std::move(story), {}};
    int number = 0;
    for (const Road road : bothRoads) {
        std::vector<const Stop*>& stops = known.stops.at(static_cast<std::size_t>(road));
        for (Place& place : road == Road::Home ? known.story.wayHome : known.story.places) {
            for (Stop& stop : place.stops) {
                stops.push_back(&stop);
                mark(stop, road, ++number, static_cast<int>(stops.size()));
                for (const std::shared_ptr<Stop>& larger : stop.forMore) {
                    mark(*larger, road, number, stop.ordinal);
                }
            }
        }
    }
}

const Story& story() {
    return registered().story;
}

const std::vector<Place>& placesOn(Road road) {
    return road == Road::Home ? story().wayHome : story().places;
}

const std::vector<const Stop*>& stopsOn(Road road) {
    return registered().stops.at(static_cast<std::size_t>(road));
}

const Stop* stopNumbered(std::optional<StopNumber> number) {
    for (const Road road : bothRoads) {
        if (const auto found = std::ranges::find(stopsOn(road), number, &Stop::number);
            found != stopsOn(road).end()) {
            return *found;
        }
    }
    return nullptr;
}

const Place& placeOf(const Stop& stop) {
    return *std::ranges::find_if(
        placesOn(stop.road), [&](const Place& place) { return stop.number <= place.stops.back().number; });
}

Phrase whereaboutsOf(const Stop& stop) {
    return [&stop] { return Tr::tr("%1, stop %2").arg(placeOf(stop).name(), digits(stop.ordinal)); };
}

Portrait hostOf(const Stop& stop) {
    return stop.rivals.value(0).portrait == Portrait::Fox ? Portrait::Fox : portraitOf(placeOf(stop).host);
}

} // namespace gavestan
