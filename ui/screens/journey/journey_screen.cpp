#include "ui/screens/journey/journey_screen.h"

#include "ui/screens/journey/map_painter.h"

namespace gavestan {

JourneyScreen::JourneyScreen(const Shell& shell, const ProgressKeeper& progress)
    : SoloScreen(shell, progress, "star"),
      m_picture(new CachedDrawing(
          [this](QPainter& painter, const QRectF&) {
              drawMap(painter, m_map, personProgress().value_or(PersonProgress()));
          },
          this)) {
    m_picture->lower();
    for (const Place& place : story().places) {
        const HotSpot* spot = m_places.emplace_back(new HotSpot(place.art, place.name, this));
        connect(spot, &HotSpot::clicked, this, [this, &place] { emit placeChosen(place); });
        for (const Stop& stop : place.stops) {
            connect(m_stops.emplace_back(new StopButton(stop, this)), &StopButton::clicked, this,
                    [this, &stop] { emit stopChosen(stop); });
        }
    }
    travellerButton().raise();
}

Phrase JourneyScreen::title() const {
    return Tr::phrase("The Journey: after the fox and the golden cow!");
}

void JourneyScreen::showProgress() {
    const PersonProgress known = personProgress().value_or(PersonProgress());
    setFirstFocus(m_stops.back());
    for (auto button = m_stops.begin(); const Stop* stop : allStops()) {
        const bool isNext = stop == known.nextStop();
        (*button)->setState(known.at(*stop).stars,
                            isNext ? std::optional(traveller().portrait) : std::nullopt);
        (*button)->setVisible(personProgress() && known.hasReached(*stop));
        if (isNext) {
            setFirstFocus(*button);
        }
        ++button;
    }
    for (auto spot = m_places.begin(); const Place& place : story().places) {
        (*spot++)->setVisible(personProgress() && known.hasReached(place.stops.front()));
    }
    const auto outOfAll = [stars = known.starCount()](const QString& words) {
        return words.arg(digits(stars), digits(std::ssize(allStops()) * qint64{goalsAtAStop}));
    };
    travellerButton().setCount(
        [outOfAll, isRead = personProgress().has_value()] {
            return isRead ? outOfAll(Tr::tr("%1 of %2")) : QStringLiteral("…");
        },
        [outOfAll] { return outOfAll(Tr::tr("%1 of %2 stars")); });
    arrange();
}

void JourneyScreen::arrange() {
    setFrame(mapFrame(size()));
    const Stop* next = personProgress().value_or(PersonProgress()).nextStop();
    m_map = MapLayout::on(frame(), static_cast<int>(m_places.size()), stopsInAPlace,
                          next == nullptr ? static_cast<int>(m_stops.size())
                                          : static_cast<int>(next->number) - 1);
    place(m_picture, m_map.land)->redraw();
    place(&travellerButton(), m_map.traveller, Side::Mirrored);
    for (auto box = m_map.places.begin(); HotSpot * spot : m_places) {
        place(spot, (box++)->adjusted(0, 0, -20, -14), Side::Mirrored);
    }
    for (auto centre = m_map.stops.begin(); StopButton * button : m_stops) {
        place(button, button->placeAround(*centre++), Side::Mirrored);
    }
}

} // namespace gavestan
