#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/phone_room.h"
#include "tests/support/scenes.h"

namespace gavestan::test {

void tourPhoneScenes(const AppFixture& app, const Players& six,
                     const std::function<void(const QString&)>& visit) {
    using namespace std::chrono_literals;
    PhoneRoom room(app);
    Players players = six;
    players.replace(Seat{1}, familyAndBots(2, 2)[Seat{1}]);
    room.phones().holders().expect(players[Seat{0}].id);
    room.phones().holders().expect(players[Seat{1}].id);
    app.deal(PhoneRoom::familyGame(unexploded_cow::kind(), players), players);
    visit("phones-join");
    room.pass(20s);
    visit("phones-help");
    room.scan(0);
    room.scan(1);
    room.putToSleep(0);
    room.pass(10s);
    room.press(1, 0);
    visit("phones-away");
    app.click("phones");
    visit("phones-wake");
    for (const auto& [chip, name] :
         {std::pair("chip-1", "phones-joined"), std::pair("chip-5", "phones-bot")}) {
        app.click(chip);
        visit(name);
    }
    app.click("done");

    room.play(0);
    room.tap(0, room.table(0).value("undo"));
    visit("phones-vote");
    app.click("cancel");
    room.deal(bandida::kind(), Players({players[Seat{0}], players[Seat{1}], players[Seat{2}]}),
              {Seat{0}, Seat{1}});
    room.press(1, 2);
    visit("phones-bandida");
    room.putToSleep(0);
    room.pass(10s);
    visit("phones-bandida-away");

    Listener& listener = room.phones().listener();
    listener.fix(std::nullopt);
    listener.findNetworksWith([] { return QList<Network>{{"tun0", QHostAddress("127.0.0.2"), true}}; });
    app.click("phones");
    visit("phones-no-network");
    listener.fix(Listener::Fixed{QHostAddress::LocalHost, 0});
    for (const Seat seat : players.people()) {
        room.phones().holders().release(players[seat].id);
    }
    app.click("done");
}

} // namespace gavestan::test
