#include "tests/support/phone_room.h"

#include "ui/phone/join_dialog.h"

#include <QJsonDocument>

namespace gavestan::test {

QByteArray tokenOf(int phone) {
    return QByteArray::number(phone).rightJustified(32, 'a');
}

void stopTheClock(Phones& phones) {
    phones.clock().findChild<QTimer*>()->blockSignals(true);
}

void PhoneRoom::deal(const Transcript& transcript, const Players& players, const Seats& onPhones) {
    for (const Seat seat : onPhones) {
        phones().holders().expect(players[seat].id);
    }
    m_app.deal(transcript, players);
    while (const JoinDialog* dialog = m_app.find<JoinDialog>()) {
        scan(numberOf(dialog->sheet().chair()));
    }
}

void PhoneRoom::deal(const GameKind& kind, const Players& players, const Seats& onPhones, int number) {
    deal({.kind = &kind,
          .options = kind.preset(Preset::Family, players.seatCount()),
          .seatCount = players.seatCount(),
          .deal = static_cast<DealNumber>(number),
          .first = Seat{0}},
         players, onPhones);
}

void PhoneRoom::scan(int phone) {
    const JoinDialog* dialog = m_app.find<JoinDialog>();
    if (dialog == nullptr ||
        ask(phone, "/join", dialog->sheet().link().fragment().toLatin1())->status() != 204) {
        throw std::runtime_error("the phone could not join");
    }
    m_app.catchUp();
}

void PhoneRoom::pass(ServerClock::Time time) {
    for (; time > ServerClock::Time::zero(); time -= ServerClock::tick) {
        phones().clock().advance();
        for (const int phone :
             phones().clock().hasCompleted(PictureStreams::heartbeat) ? m_awake : QSet<int>()) {
            TestSocket ping(phones().listener().url());
            ping.ask("/ping?" + tokenOf(phone), QByteArray());
            ping.status();
        }
    }
    m_app.catchUp();
}

QJsonObject PhoneRoom::picture(int phone) {
    return ask(phone, "/events", std::nullopt)->nextEvent();
}

QString PhoneRoom::task(int phone) {
    return table(phone).value("buttons")[0]["tap"]["kind"].toString();
}

int PhoneRoom::tap(int phone, const QJsonValue& button) {
    const int status = ask(phone, "/tap", QJsonDocument(button["tap"].toObject()).toJson())->status();
    m_app.catchUp();
    return status;
}

int PhoneRoom::play(int phone) {
    const QJsonObject shown = table(phone);
    for (const QJsonArray cards = shown["hand"]["cards"].toArray(); const QJsonValue card : cards) {
        if (card["buttons"].isArray()) {
            return tap(phone, card["buttons"][0]);
        }
    }
    return tap(phone, shown["buttons"][0]);
}

void PhoneRoom::playOn() {
    if (const auto asked = m_app.controller().phoneTurn().asked()) {
        play(numberOf(*asked));
    } else if (m_app.queueState() == AnimationQueue::State::Waiting) {
        for (const int phone : QSet(m_awake)) {
            press(phone);
        }
    } else {
        m_app.pass(60'000);
    }
}

void PhoneRoom::playUntil(const std::function<bool()>& isThere) {
    for (int steps = 0; !isThere(); ++steps) {
        if (steps > 5000) {
            throw std::runtime_error("the game never got there");
        }
        playOn();
    }
}

std::unique_ptr<TestSocket> PhoneRoom::ask(int phone, const QByteArray& route,
                                           const std::optional<QByteArray>& body) {
    m_awake.insert(phone);
    std::unique_ptr<TestSocket> socket;
    for (int tries = 0; tries < 2 && (!socket || socket->status() == 429); ++tries) {
        pass(std::chrono::seconds(tries));
        socket = std::make_unique<TestSocket>(phones().listener().url());
        socket->ask(route + '?' + tokenOf(phone), body);
    }
    return socket;
}

Players familyAndBots(int people, int seatCount) {
    QList<Player> seated{person("Sara"),
                         person("مادربزرگ", Portrait::Grandmother, {Language::Persian, true, true}),
                         person("Dara", Portrait::Boy)};
    seated.resize(people);
    while (seated.size() < seatCount) {
        seated.append(botIn(seatAt(static_cast<int>(seated.size())), Level::Easy));
    }
    return Players(seated);
}

} // namespace gavestan::test
