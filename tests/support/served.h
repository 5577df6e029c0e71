#pragma once

#include "tests/support/phone_room.h"

namespace gavestan::test {

/// The server for phones alone, with no window.
struct Served {
    Served() { start(); }

    /// Again, with the same data folder.
    void start() {
        running.reset();
        running = std::make_unique<Running>(folder.path());
        stopTheClock(phones());
        phones().listener().fix(Listener::Fixed{QHostAddress::LocalHost, 0});
        phones().setInviting(true);
        phones().listener().listen();
    }

    Phones& phones() const { return running->phones; }
    QUrl home() const { return phones().listener().url(); }
    QUrl linkFor(const QString& person) const { return phones().invite(Seat{0}, person); }

    TestPhone newPhone() const {
        return TestPhone([this] { pass(std::chrono::seconds(1)); });
    }

    TestPhone phoneOf(const QString& person) const {
        TestPhone phone = newPhone();
        phone.join(linkFor(person));
        return phone;
    }

    int ask(const QByteArray& target, const std::optional<QByteArray>& body = {}) const {
        TestSocket socket(home());
        socket.ask(target, body);
        return socket.status();
    }

    void pass(ServerClock::Time time) const {
        for (; time > ServerClock::Time::zero(); time -= ServerClock::tick) {
            phones().clock().advance();
        }
    }

    struct Running {
        explicit Running(const QString& dataFolder) : settings(dataFolder) {}

        Settings settings;
        Phones phones{settings};
    };

    QTemporaryDir folder;
    std::unique_ptr<Running> running;
};

} // namespace gavestan::test
