#include "ui/phone/join_sheet.h"

namespace gavestan {

JoinSheet::JoinSheet(Phones& phones, Table table) : m_phones(phones), m_table(std::move(table)) {
    phones.listener().listen();
    m_waitingSince = phones.clock().now();
    m_closesWhenAllIn = isInAGame() && !awaited().empty();
    const Seats people = players().peoplesChairs();
    const auto* lacking =
        std::ranges::find_if(people, [this](Seat chair) { return presenceIn(chair) != Presence::OnAPhone; });
    const Seat usual = lacking != people.end() ? *lacking : chairs().front();
    m_chair = m_table.chair.value_or(awaited().empty() ? usual : awaited().front());

    connect(&phones.holders(), &PhoneHolders::joined, this, &JoinSheet::welcome);
    connect(&phones.listener(), &Listener::changed, this, &JoinSheet::refresh);
    connect(&phones.clock(), &ServerClock::ticked, this, &JoinSheet::watchTheNetwork);
    connect(&phones, &Phones::visited, this, [this] {
        m_waitingSince.reset();
        m_hasWaitedInVain = false;
        emit changed();
    });
    // Queued, so that a join has been dealt with first.
    connect(
        &phones, &Phones::changed, this, [this] { m_closesWhenAllIn ? moveOn() : refresh(); },
        Qt::QueuedConnection);
    refresh();
}

void JoinSheet::select(Seat chair) {
    m_chair = chair;
    m_wantsAnotherPhone = false;
    m_closesWhenAllIn = m_closesWhenAllIn && awaited().contains(chair);
    refresh();
}

void JoinSheet::inviteAnotherPhone() {
    m_wantsAnotherPhone = true;
    refresh();
}

void JoinSheet::reserveFor(const Person& person) {
    if (const std::optional<Seat> chair = players().seatOf(person.id)) {
        select(*chair);
        return;
    }
    Player newcomer = Player::of(person);
    newcomer.bot = player().bot;
    newcomer.clovers = player().clovers;
    m_table.players.replace(m_chair, newcomer);
    refresh();
}

void JoinSheet::giveToTheScreen() {
    m_phones.holders().release(player().id);
    setBot(m_chair, std::nullopt);
    moveOn();
}

void JoinSheet::toggleStandIn() {
    setBot(m_chair, player().bot ? std::nullopt : std::optional<Strength>(standInLevel));
    moveOn();
}

void JoinSheet::close() {
    m_phones.clock().disconnect(this);
    m_isClosed = true;
    m_phones.withdrawInvitations();
}

Seats JoinSheet::awaited() const {
    Seats away;
    for (const Seat chair : players().people()) {
        if (presenceIn(chair) == Presence::Away) {
            away.push_back(chair);
        }
    }
    return away;
}

void JoinSheet::setBot(Seat chair, std::optional<Strength> bot) {
    Player changed = players()[chair];
    if (std::exchange(changed.bot, bot) != bot && isInAGame()) {
        m_table.players.replace(chair, changed);
        m_table.change(chair, changed);
    }
}

void JoinSheet::welcome(const QString& person) {
    m_waitingSince.reset();
    if (const std::optional<Seat> chair = players().seatOf(person)) {
        setBot(*chair, std::nullopt);
    }
    if (person == player().id) {
        m_wantsAnotherPhone = false;
        const Seats people = players().people();
        for (const Seat next : m_closesWhenAllIn ? Seats() : allSeats(players().seatCount(), m_chair)) {
            if (people.contains(next) && presenceIn(next) != Presence::OnAPhone) {
                m_chair = next;
                break;
            }
        }
    }
    refresh();
}

void JoinSheet::moveOn() {
    const Seats left = awaited();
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
    const ServerClock& clock = m_phones.clock();
    if (clock.hasCompleted(std::chrono::seconds(2))) {
        m_phones.listener().listen();
    }
    if (m_waitingSince && clock.now() - *m_waitingSince >= patience &&
        !std::exchange(m_hasWaitedInVain, true)) {
        emit changed();
    }
}

void JoinSheet::refresh() {
    if (m_isClosed) {
        return;
    }
    for (const Seat chair : awaited()) { // a script wants all the codes at once
        m_phones.invite(chair, players()[chair].id);
    }
    const bool needsACode =
        player().isPerson() && (presenceIn(m_chair) != Presence::OnAPhone || m_wantsAnotherPhone);
    m_link = needsACode ? m_phones.invite(m_chair, player().id) : QUrl();
    emit changed();
}

} // namespace gavestan
