#include "ui/phone/chairs.h"

namespace gavestan {

Chairs::Chairs(Phones& phones, std::function<Players()> seated) : Chairs(phones, std::move(seated), {}) {
    m_isGameOver = true;
}

Chairs::Chairs(Phones& phones, std::function<Players()> seated, Change change)
    : m_phones(phones), m_seated(std::move(seated)), m_change(std::move(change)) {
    connect(&phones, &Phones::changed, this, &Chairs::seatThoseWhoHaveCome);
    connect(&phones.holders(), &PhoneHolders::joined, this, [this](const QString& person) {
        if (const std::optional<Seat> chair = players().seatOf(person)) {
            seat(*chair, std::nullopt);
        }
    });
}

Chairs::~Chairs() {
    m_phones.disconnect(this);
    setGameOver(true);
}

void Chairs::setGameOver(bool isOver) {
    m_isGameOver = isOver;
    for (const Seat chair : allSeats(mostSeats)) {
        cancelPromise(chair);
    }
}

Players Chairs::players() const {
    Players players = m_seated();
    for (const Seat chair : allSeats(players.seatCount())) {
        if (m_promises[chair]) {
            players.replace(chair, m_promises[chair]->newcomer);
        }
    }
    return players;
}

ChairState Chairs::stateOf(Seat chair) const {
    const Player player = m_promises[chair] ? m_promises[chair]->newcomer : m_seated()[chair];
    if (player.bot) {
        return player.isPerson() ? ChairState::StoodIn : ChairState::Animal;
    }
    switch (m_phones.presenceOf(player.id)) {
    case Presence::AtTheScreen: return ChairState::AtTheScreen;
    case Presence::OnAPhone: return ChairState::OnAPhone;
    case Presence::Away: break;
    }
    return m_phones.holders().hasJoined(player.id) ? ChairState::AwaitsItsPhone : ChairState::AwaitsAScan;
}

Seats Chairs::awaited() const {
    Seats away;
    for (const Seat chair : allSeats(m_seated().seatCount())) {
        if (const ChairState state = stateOf(chair);
            state == ChairState::AwaitsAScan || state == ChairState::AwaitsItsPhone) {
            away.push_back(chair);
        }
    }
    return away;
}

void Chairs::promise(Seat chair, const Person& newcomer) {
    cancelPromise(chair);
    Player player = Player::of(newcomer);
    player.clovers = m_seated()[chair].clovers;
    m_promises[chair] = {player, !m_phones.holders().hasPhone(newcomer.id)};
    m_phones.holders().expect(newcomer.id);
    seatThoseWhoHaveCome();
}

void Chairs::giveToTheScreen(Seat chair) {
    const QString person = players()[chair].id;
    m_phones.withdrawInvitation(person);
    m_phones.holders().release(person);
    seat(chair, std::nullopt);
}

void Chairs::toggleStandIn(Seat chair) {
    const bool wasPromised = m_promises[chair].has_value();
    cancelPromise(chair);
    const std::optional<Strength> bot = m_seated()[chair].bot;
    seat(chair, bot && !wasPromised ? std::nullopt : std::optional(bot.value_or(standInLevel)));
}

void Chairs::seat(Seat chair, std::optional<Strength> bot) {
    Player player = players()[chair];
    player.bot = bot;
    m_promises[chair].reset();
    if (canChangeHands() && player != m_seated()[chair]) {
        m_change(chair, player);
    }
    emit changed();
}

void Chairs::seatThoseWhoHaveCome() {
    for (const Seat chair : allSeats(mostSeats)) {
        if (m_promises[chair] && stateOf(chair) == ChairState::OnAPhone) {
            seat(chair, std::nullopt);
        }
    }
    emit changed();
}

void Chairs::cancelPromise(Seat chair) {
    if (const std::optional<Promise> promise = std::exchange(m_promises[chair], std::nullopt)) {
        m_phones.withdrawInvitation(promise->newcomer.id);
        if (promise->isNewToPhones) {
            m_phones.holders().release(promise->newcomer.id);
        }
    }
}

} // namespace gavestan
