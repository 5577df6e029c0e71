#pragma once

#include "tests/support/app_fixture.h"
#include "tests/support/test_socket.h"

#include <QJsonArray>

namespace gavestan::test {

/// The same for each number.
QByteArray tokenOf(int phone);
/// The server's time then stands still, until the test moves it.
void stopTheClock(Phones& phones);

/// Phones round an `AppFixture`, which speak to it as the page does. Each goes by a number, usually its
/// seat's.
class PhoneRoom {
public:
    explicit PhoneRoom(const AppFixture& app) : m_app(app) {}

    Phones& phones() const { return m_app.window().shell().phones; }

    /// Deals with these chairs on phones, which all join.
    void deal(const Transcript& transcript, const Players& players, const Seats& onPhones);
    void deal(const GameKind& kind, const Players& players, const Seats& onPhones, int number = 7);
    /// Scans the code that the sheet is showing.
    void scan(int phone);
    /// Until it next does something.
    void putToSleep(int phone) { m_awake.remove(phone); }
    void pass(ServerClock::Time time);

    QJsonObject picture(int phone);
    QJsonObject table(int phone) { return picture(phone).value("table").toObject(); }
    /// What its first big button does, such as "choose" or "react".
    QString task(int phone);
    /// Gives the status.
    int tap(int phone, const QJsonValue& button);
    int press(int phone, int button = 0) { return tap(phone, table(phone).value("buttons")[button]); }
    /// Plays the first card that is left, or makes the first choice.
    int play(int phone);
    /// Makes the move of the seat that is asked, or has every phone that is awake press Continue.
    void playOn();
    void playUntil(const std::function<bool()>& isThere);

private:
    /// It lets a second pass if the phone has asked too often.
    std::unique_ptr<TestSocket> ask(int phone, const QByteArray& route,
                                    const std::optional<QByteArray>& body);

    const AppFixture& m_app;
    QSet<int> m_awake;
};

/// Sara, a grandmother who reads large, polite Persian, and Dara; and then bots.
Players familyAndBots(int people, int seatCount);

} // namespace gavestan::test
