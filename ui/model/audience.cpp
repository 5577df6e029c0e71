#include "ui/model/audience.h"

namespace gavestan {

Audience::Audience(Cast cast, bool hasSecrets, Sharing sharing)
    : m_cast(std::move(cast)), m_hasSecrets(hasSecrets), m_sharing(sharing) {
    const Seats people = m_cast.people().empty() ? m_cast.peoplesChairs() : m_cast.people();
    if (!people.empty()) {
        m_bottom = people.front();
    }
}

void Audience::change(Cast cast, Sharing sharing) {
    const std::optional<Seat> holder = m_holder;
    const Seat bottom = m_bottom;
    *this = Audience(std::move(cast), m_hasSecrets, sharing);
    const Seats people = m_cast.people();
    if (m_hasSecrets && people.contains(bottom)) {
        m_bottom = bottom;
    }
    if (holder && people == Seats{*holder}) {
        m_holder = holder;
    }
}

Viewpoint Audience::viewpoint() const {
    if (keepsSecrets()) {
        return m_holder ? Viewpoint::of(*m_holder) : Viewpoint::spectator();
    }
    if (showsOpenHands() || !m_hasSecrets) {
        return Viewpoint::sharedBy(m_cast.people());
    }
    return m_cast.peoplesChairs().empty() ? Viewpoint::spectator() : Viewpoint::of(m_bottom);
}

Seating Audience::seating() const {
    const Seats people = m_cast.people();
    const bool choosesAtOnce = m_hasSecrets && people.size() > 1 && m_sharing.wholePile;
    return {.bottom = m_bottom,
            .openHands = showsOpenHands() ? people : Seats(),
            .choosing = choosesAtOnce ? Choosing::WholePile : Choosing::CardByCard,
            .own = people.contains(m_bottom) ? m_cast[m_bottom].reading : Reading(),
            .hasLargeReader = commonReading().isLarge};
}

Reading Audience::commonReading() const {
    const Seats people = m_cast.people();
    Reading common = people.empty() ? Reading() : m_cast[people.front()].reading;
    for (const Seat person : people) {
        const Reading& reading = m_cast[person].reading;
        common.isLarge = common.isLarge || reading.isLarge;
        common.language = reading.language == common.language ? reading.language : std::nullopt;
    }
    return common;
}

/// Somebody whom a bot stands in for may still be in the room, and may come back.
bool Audience::keepsSecrets() const {
    return m_hasSecrets && m_cast.peoplesChairs().size() > 1 && !m_sharing.openHands;
}

bool Audience::turnTo(Seat person) {
    // Where nothing is secret the turn passes every few seconds, and a turning table would be dizzying.
    return m_hasSecrets && std::exchange(m_bottom, person) != person;
}

bool Audience::release() {
    return m_cast.people().size() > 1 && std::exchange(m_holder, std::nullopt).has_value();
}

bool Audience::showsOpenHands() const {
    return m_hasSecrets && m_cast.peoplesChairs().size() > 1 && m_sharing.openHands;
}

} // namespace gavestan
