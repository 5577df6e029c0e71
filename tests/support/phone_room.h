#pragma once

#include "tests/support/app_fixture.h"
#include "tests/support/test_phone.h"

#include <QJsonArray>

namespace gavestan::test {

/// The server's time then stands still, until the test moves it.
void stopTheClock(Phones& phones);

/// Phones round an `AppFixture`, which speak to it as the page does. Each goes by a number, usually its
/// seat's.
class PhoneRoom {
public:
    explicit PhoneRoom(const AppFixture& app) : m_app(app) {}

    Phones& phones() const { return m_app.window().shell().phones; }

    TestPhone& phone(int number);
    /// Whose it is, if anybody's.
    std::optional<QString> holderOf(int number) { return phones().holders().holderOf(phone(number).key()); }

    /// Deals with these chairs on phones, which all join.
    void deal(const Transcript& transcript, const Players& players, const Seats& onPhones);
    void deal(const GameKind& kind, const Players& players, const Seats& onPhones, int number = 7);
    static Transcript familyGame(const GameKind& kind, const Players& players, int number = 7);
    /// Scans the code that the sheet is showing.
    void scan(int number);
    /// Until it next does something.
    void putToSleep(int number) { m_awake.remove(number); }
    void pass(ServerClock::Time time);

    QJsonObject picture(int number);
    QJsonObject table(int number) { return picture(number).value("table").toObject(); }
    /// What its first big button does, such as "choose" or "react".
    QString task(int number);
    /// Gives the status.
    int tap(int number, const QJsonValue& button);
    int press(int number, int button = 0) { return tap(number, table(number).value("buttons")[button]); }
    /// Plays the first card that is left, or makes the first choice.
    int play(int number);
    /// Makes the move of the seat that is asked, or has every phone that is awake press Continue.
    void playOn();
    void playUntil(const std::function<bool()>& isThere);

private:
    void pingAwakePhones();
    /// So that the seconds which pass while one phone waits for its allowance send no other away.
    void keepAwake(int number);
    QUrl home() const { return phones().listener().url(); }

    const AppFixture& m_app;
    QSet<int> m_awake;
    std::map<int, TestPhone> m_phones;
    ServerClock::Time m_lastPings{};
};

/// Sara, a grandmother who reads large, polite Persian, and Dara; and then bots.
Players familyAndBots(int people, int seatCount);

} // namespace gavestan::test
