#include "tests/support/phone_room.h"

#include "ui/parts/join_dialog.h"

namespace gavestan::test {

void stopTheClock(Phones& phones) {
    phones.clock().findChild<QTimer*>()->blockSignals(true);
}

TestPhone& PhoneRoom::phone(int number) {
    const auto letASecondPass = [this] {
        for (ServerClock::Time time{}; time < std::chrono::seconds(1); time += ServerClock::tick) {
            phones().clock().advance();
        }
    };
    return m_phones.try_emplace(number, letASecondPass).first->second;
}

void PhoneRoom::pingAwakePhones() {
    m_lastPings = phones().clock().now();
    for (const int number : home().isEmpty() ? QSet<int>() : m_awake) {
        if (holderOf(number)) {
            phone(number).say(home());
        }
    }
}

void PhoneRoom::keepAwake(int number) {
    m_awake.insert(number);
    if (phones().clock().now() - m_lastPings >= PictureStreams::heartbeat) {
        pingAwakePhones();
    }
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
    deal(familyGame(kind, players, number), players, onPhones);
}

Transcript PhoneRoom::familyGame(const GameKind& kind, const Players& players, int number) {
    return {.kind = &kind,
            .options = kind.preset(Preset::Family, players.seatCount()),
            .seatCount = players.seatCount(),
            .deal = static_cast<DealNumber>(number),
            .first = Seat{0}};
}

void PhoneRoom::scan(int number) {
    const JoinDialog* dialog = m_app.find<JoinDialog>();
    m_awake.insert(number);
    if (dialog == nullptr || phone(number).join(QUrl(dialog->sheet().link())) != 204) {
        throw std::runtime_error("the phone could not join");
    }
    m_app.catchUp();
}

void PhoneRoom::pass(ServerClock::Time time) {
    for (; time > ServerClock::Time::zero(); time -= ServerClock::tick) {
        phones().clock().advance();
        if (phones().clock().hasCompleted(PictureStreams::heartbeat)) {
            pingAwakePhones();
        }
    }
    m_app.catchUp();
}

QJsonObject PhoneRoom::picture(int number) {
    keepAwake(number);
    phone(number).listen(home());
    return phone(number).picture();
}

QString PhoneRoom::task(int number) {
    return table(number).value("buttons")[0]["tap"]["kind"].toString();
}

int PhoneRoom::tap(int number, const QJsonValue& button) {
    keepAwake(number);
    const int status = phone(number).say(home(), button["tap"].toObject());
    m_app.catchUp();
    return status;
}

int PhoneRoom::play(int number) {
    const QJsonObject shown = table(number);
    for (const QJsonArray cards = shown["hand"]["cards"].toArray(); const QJsonValue card : cards) {
        if (card["buttons"].isArray()) {
            return tap(number, card["buttons"][0]);
        }
    }
    return tap(number, shown["buttons"][0]);
}

void PhoneRoom::playOn() {
    if (const auto asked = m_app.controller().turn().askedOnAPhone()) {
        play(numberOf(*asked));
    } else if (m_app.queueState() == AnimationQueue::State::Waiting) {
        for (const int number : QSet(m_awake)) {
            press(number);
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
