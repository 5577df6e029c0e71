#include "ui/progress/story.h"

namespace gavestan {
namespace {

struct Registered {
    Story story;
    std::vector<const Stop*> stops;
};

Registered& registered() {
    static Registered instance;
    return instance;
}

} // namespace

void registerStory(Story story) {
    Registered& known = registered();
    known = {std::move(story), {}};
    for (Place& place : known.story.places) {
        for (Stop& stop : place.stops) {
            known.stops.push_back(&stop);
            stop.number = static_cast<StopNumber>(known.stops.size());
        }
    }
}

const Story& story() {
    return registered().story;
}

const std::vector<const Stop*>& allStops() {
    return registered().stops;
}

const Stop* stopNumbered(std::optional<StopNumber> number) {
    const auto found = std::ranges::find(allStops(), number, &Stop::number);
    return found == allStops().end() ? nullptr : *found;
}

const Place& placeOf(const Stop& stop) {
    return story().places.at((static_cast<std::size_t>(stop.number) - 1) / stopsInAPlace);
}

Phrase whereaboutsOf(const Stop& stop) {
    return [&stop] {
        return Tr::tr("%1, stop %2").arg(placeOf(stop).name(), digits(static_cast<int>(stop.number)));
    };
}

Portrait hostOf(const Stop& stop) {
    return stop.rivals.value(0).portrait == Portrait::Fox ? Portrait::Fox : portraitOf(placeOf(stop).host);
}

} // namespace gavestan
