#include "ui/room/hot_seat.h"

#include "ui/words/player_wording.h"

namespace gavestan {

namespace {

Seats withTheirPartners(const Seats& seats, const Sides& sides) {
    const Viewpoint shared = Viewpoint::sharedBy(seats).withPartners(sides);
    Seats all;
    std::ranges::copy_if(allSeats(mostSeats), std::back_inserter(all),
                         [&](Seat seat) { return shared.seesCardsOf(seat); });
    return all;
}

} // namespace

HotSeat::HotSeat(Players players, const Seats& onPhones, bool hasSecrets, Sharing sharing)
    : m_players(std::move(players)), m_onPhones(onPhones), m_hasSecrets(hasSecrets), m_sharing(sharing) {
    for (const Seats& nearest : {peopleHere(), chairsHere(), m_onPhones}) {
        if (!nearest.empty()) {
            m_bottom = nearest.front();
            break;
        }
    }
}

void HotSeat::change(Players players, const Seats& onPhones, Sharing sharing) {
    const std::optional<Seat> holder =
        m_holder && players[*m_holder].id == m_players[*m_holder].id ? m_holder : std::nullopt;
    *this = HotSeat(std::move(players), onPhones, m_hasSecrets, sharing);
    const Seats people = peopleHere();
    if (holder && m_players.people() == Seats{*holder} && people.contains(*holder)) {
        m_holder = holder;
    }
}

Viewpoint HotSeat::viewpoint() const {
    if (keepsSecrets()) {
        return m_holder ? Viewpoint::of(*m_holder) : Viewpoint::spectator();
    }
    if (!m_players.sides().empty() && !m_players.hasRivalPeople()) {
        return Viewpoint::sharedBy(m_players.peoplesChairs());
    }
    if (showsOpenHands() || !m_hasSecrets) {
        return Viewpoint::sharedBy(peopleHere());
    }
    return chairsHere().empty() ? Viewpoint::spectator() : Viewpoint::of(m_bottom);
}

TableFacing HotSeat::facing() const {
    const Seats people = peopleHere();
    const Seat viewer = m_inFront.value_or(m_bottom);
    return {.bottom = m_bottom,
            .isShared = isShared(),
            .holder = m_inFront,
            .openHands = showsOpenHands() ? withTheirPartners(people, m_players.sides()) : Seats(),
            .startsTicked = m_hasSecrets && people.size() > 1 && m_players.hasRivalPeople() &&
                            m_sharing.wholePile && m_onPhones.empty(),
            .own = people.contains(viewer) ? m_players[viewer].textPreferences : TextPreferences(),
            .hasLargeReader = commonTextPreferences(m_players).isLarge,
            .onPhones = m_onPhones};
}

/// Somebody whom a bot stands in for may still be in the room, and may come back.
bool HotSeat::keepsSecrets() const {
    return m_hasSecrets && m_players.hasRivalPeople() && !m_sharing.openHands;
}

bool HotSeat::bringToTheFront(Seat person) {
    return isShared() && std::exchange(m_inFront, person) != person;
}

/// In sides every hand has a place of its own, so nothing has to move.
bool HotSeat::putBack() {
    return m_players.sides().empty() && std::exchange(m_inFront, std::nullopt).has_value();
}

bool HotSeat::hasRivalsHere() const {
    return keepsSecrets() && m_players.hasRivalsAmong(peopleHere());
}

bool HotSeat::release() {
    return m_players.people().size() > 1 && std::exchange(m_holder, std::nullopt).has_value();
}

bool HotSeat::showsOpenHands() const {
    return m_hasSecrets && m_players.hasRivalPeople() && m_sharing.openHands;
}

} // namespace gavestan
