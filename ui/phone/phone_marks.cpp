#include "ui/phone/phone_marks.h"

namespace gavestan {

PhoneMarks::PhoneMarks(PlayController& controller, Phones& phones, const People& people)
    : m_controller(controller), m_table(controller.table()), m_phones(phones), m_people(people) {
    connect(&phones, &Phones::changed, this, &PhoneMarks::update);
    connect(&phones.clock(), &ServerClock::ticked, this, &PhoneMarks::update);
    connect(&controller.session(), &GameSession::rearranged, this, &PhoneMarks::update);
    connect(&controller.turn(), &PersonsTurn::phoneChanged, this, &PhoneMarks::sayWhoIsAsked);
    // Queued, so that a newcomer has been given their chair, and the table has been laid again.
    connect(&phones.holders(), &PhoneHolders::joined, this, &PhoneMarks::announceJoin, Qt::QueuedConnection);
    update();
}

PhoneMarks::~PhoneMarks() {
    for (const Seat seat : allSeats(mostSeats)) {
        m_table.seats().setPhoneMark(seat, {});
    }
}

void PhoneMarks::show(Seat seat, Gesture gesture) {
    m_table.sayAloud([person = m_controller.players()[seat], gesture] {
        return Tr::tr("%1: %2").arg(playerName(person), gestureInWords(gesture));
    });
    popUp(seat, gesture);
}

void PhoneMarks::popUp(Seat seat, Gesture gesture) {
    m_gestures[seat] = gesture;
    m_gesturesEnd[seat] = m_phones.clock().now() + lengthOfAGesture;
    update();
}

void PhoneMarks::update() {
    const PerSeat<PhoneMark> before = all();
    for (const Seat seat : m_controller.players().peoplesChairs()) {
        const bool gestures = m_phones.clock().now() < m_gesturesEnd[seat];
        m_table.seats().setPhoneMark(seat, {m_phones.presenceOf(m_controller.players()[seat].id),
                                            gestures ? std::optional(m_gestures[seat]) : std::nullopt});
    }
    if (const auto asked = m_controller.turn().askedOnAPhone();
        asked && all()[*asked].presence != before[*asked].presence) {
        sayWhoIsAsked();
    }
    if (all() != before) {
        emit changed();
    }
}

void PhoneMarks::sayWhoIsAsked() {
    const std::optional<Seat> asked = m_controller.turn().askedOnAPhone();
    if (!asked) {
        return;
    }
    const Player person = m_controller.players()[*asked];
    if (m_phones.presenceOf(person.id) == Presence::Away) {
        m_table.say([person] {
            return Tr::tr("%1's phone is away. Wake it, or scan the code.").arg(playerName(person));
        });
    } else {
        m_table.say(
            Narration(m_controller.game(), m_controller.players(), m_controller.view(Viewpoint::spectator()))
                .prompt());
    }
}

void PhoneMarks::announceJoin(const QString& person, const QString& takenFrom) {
    const Players& players = m_controller.players();
    const std::optional<Seat> seat = players.seatOf(person);
    if (!seat) {
        return;
    }
    const std::optional<Person> earlier = m_people.family().withId(takenFrom);
    popUp(*seat, Gesture::Arrival);
    m_table.sayAside([player = players[*seat], earlier] {
        return earlier ? Tr::tr("%1's phone now plays for %2.")
                             .arg(playerName(Player::of(*earlier)), playerName(player))
                       : Tr::tr("%1's phone has joined.").arg(playerName(player));
    });
    emit arrived();
}

} // namespace gavestan
