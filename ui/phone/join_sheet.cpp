#include "ui/phone/join_sheet.h"

namespace gavestan {

JoinSheet::JoinSheet(Chairs& chairs, std::optional<Seat> chair) : m_chairs(chairs) {
    phones().setInviting(true);
    phones().listener().listen();
    m_waitingSince = phones().clock().now();
    const Seats awaited = chairs.awaited();
    const Seats people = chairs.players().peoplesChairs();
    const auto* lacking =
        std::ranges::find_if(people, [&](Seat seat) { return chairs.stateOf(seat) != ChairState::OnAPhone; });
    const Seat usual = lacking != people.end() ? *lacking : shownChairs().front();
    m_chair = chair.value_or(awaited.empty() ? usual : awaited.front());
    m_closesWhenAllIn = chairs.isInAGame() && awaited.contains(m_chair);

    connect(&phones().holders(), &PhoneHolders::joined, this, &JoinSheet::welcome);
    connect(&phones().listener(), &Listener::changed, this, &JoinSheet::refresh);
    connect(&phones().clock(), &ServerClock::ticked, this, &JoinSheet::watchTheNetwork);
    connect(&phones(), &Phones::visited, this, [this] {
        m_waitingSince.reset();
        m_hasWaitedInVain = false;
        emit changed();
    });
    // Queued, so that a join has been dealt with first.
    connect(&chairs, &Chairs::changed, this, &JoinSheet::moveOn, Qt::QueuedConnection);
    refresh();
}

Seats JoinSheet::shownChairs() const {
    const Players players = m_chairs.players();
    return m_chairs.canChangeHands() || players.peoplesChairs().empty() ? allSeats(players.seatCount())
                                                                        : players.peoplesChairs();
}

void JoinSheet::select(Seat chair) {
    m_chair = chair;
    m_wantsAnotherPhone = false;
    m_closesWhenAllIn = m_closesWhenAllIn && m_chairs.awaited().contains(chair);
    refresh();
}

void JoinSheet::inviteAnotherPhone() {
    m_wantsAnotherPhone = true;
    refresh();
}

void JoinSheet::close() {
    if (!std::exchange(m_isClosed, true)) {
        phones().setInviting(false);
        phones().clock().disconnect(this);
    }
}

void JoinSheet::welcome(const QString& person) {
    m_waitingSince.reset();
    if (m_isClosed || person != player().id) {
        return;
    }
    m_wantsAnotherPhone = false;
    const Players players = m_chairs.players();
    for (const Seat next : m_closesWhenAllIn ? Seats() : allSeats(players.seatCount(), m_chair)) {
        if (!players[next].bot && m_chairs.stateOf(next) != ChairState::OnAPhone) {
            m_chair = next;
            break;
        }
    }
    refresh();
}

void JoinSheet::moveOn() {
    const Seats left = m_isClosed ? Seats() : m_chairs.awaited();
    if (m_closesWhenAllIn && left.empty()) {
        emit allIn();
        return;
    }
    if (m_closesWhenAllIn && !left.contains(m_chair)) {
        m_chair = left.front();
    }
    refresh();
}

/// The computer may join a network, or change to another, while people look at the sheet.
void JoinSheet::watchTheNetwork() {
    const ServerClock& clock = phones().clock();
    if (clock.hasCompleted(std::chrono::seconds(2))) {
        phones().listener().listen();
    }
    const bool expectsAVisit = state() != ChairState::AwaitsItsPhone; // which may only be asleep
    if (m_waitingSince && expectsAVisit && clock.now() - *m_waitingSince >= patience &&
        !std::exchange(m_hasWaitedInVain, true)) {
        emit changed();
    }
}

void JoinSheet::refresh() {
    if (m_isClosed) {
        return;
    }
    for (const Seat chair : m_chairs.awaited()) { // a script wants all the codes at once
        phones().invite(chair, m_chairs.players()[chair].id);
    }
    const bool needsACode = player().isPerson() && (presence() != Presence::OnAPhone || m_wantsAnotherPhone);
    m_link = needsACode ? phones().invite(m_chair, player().id) : QUrl();
    emit changed();
}

} // namespace gavestan
