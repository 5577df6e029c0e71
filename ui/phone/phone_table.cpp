#include "ui/phone/phone_table.h"

#include "ui/phone/offer_json.h"
#include "ui/phone/server/page_frame.h"
#include "ui/words/record_seats.h"

namespace gavestan {

PhoneTable::PhoneTable(Room& room, Phones& phones, const People& people)
    : m_room(room),
      m_session(room.controller().session()),
      m_chairs(
          phones, [this] { return m_session.players(); },
          m_session.mode().features().standIns ? std::bind_front(&PhoneTable::changeHands, this)
                                               : Chairs::Change()),
      m_marks(room.controller(), phones, people) {
    m_chairs.setGameOver(!m_session.toMove());
    connect(&m_session, &GameSession::started, this, [this] { m_chairs.setGameOver(false); });
    connect(&m_session, &GameSession::moved, this, [this] {
        if (!m_session.toMove()) {
            m_chairs.setGameOver(true);
        }
    });
    connect(&room, &Room::gestured, &m_marks, &PhoneMarks::show);
    connect(&room, &Room::changed, &phones, &Phones::refresh);
    connect(&m_marks, &PhoneMarks::changed, &phones, &Phones::refresh);
    phones.setHost(this);
    if (!room.controller().hotSeat().onPhones().empty()) {
        phones.listener().listen();
    }
}

PhoneTable::~PhoneTable() {
    m_chairs.phones().setHost(nullptr);
}

std::optional<QJsonObject> PhoneTable::pictureFor(const QString& person) {
    const std::optional<Seat> seat = seatOf(person);
    if (!seat) {
        return std::nullopt;
    }
    const TextPreferences& reader = m_session.players()[*seat].textPreferences;
    const Presenter& presenter = m_room.controller().game().presenter;
    const LanguageScope holders(reader);
    QJsonObject picture = pageFrame(reader);
    picture["carpet"] = artOf(m_room.controller().preferences().carpet.value_or(presenter.carpet()));
    picture["table"] = toJson(m_room.offerTo(*seat), presenter);
    return picture;
}

bool PhoneTable::take(const QString& person, const Tap& tap) {
    const std::optional<Seat> seat = seatOf(person);
    return seat && m_room.press(*seat, tap);
}

void PhoneTable::changeHands(Seat seat, const Player& player) {
    if (m_session.players()[seat].id == player.id) {
        m_session.setPlayer(seat, player);
    } else {
        m_session.seatNewcomer(seat, player, seatsOf(Players({player})).first());
    }
}

std::optional<Seat> PhoneTable::seatOf(const QString& person) const {
    const std::optional<Seat> seat = m_session.players().seatOf(person);
    return seat && m_room.controller().hotSeat().onPhones().contains(*seat) ? seat : std::nullopt;
}

} // namespace gavestan
