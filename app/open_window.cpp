#include "app/open_window.h"

#include "core/session/keeping_close.h"
#include "ui/kit/theme.h"
#include "ui/words/record_seats.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace gavestan {
namespace {

/// `--seats` says where each person plays, whatever is remembered.
void givePhones(const Launch& launch, const Players& players, PhoneHolders& holders) {
    for (const Seat seat : launch.chairs.isEmpty() ? Seats() : players.people()) {
        if (launch.phones.contains(seat)) {
            holders.expect(players[seat].id);
        } else {
            holders.release(players[seat].id);
        }
    }
}

} // namespace

std::unique_ptr<GameWindow> openWindow(const Launch& launch, Settings& settings, const PhoneWatcher& watch) {
#ifdef __GLIBC__
    // Each large picture then goes back to the system. Otherwise their holes come to 23 MB at 4K.
    mallopt(M_MMAP_THRESHOLD, 1024 * 1024); // NOLINT(concurrency-mt-unsafe)
#endif
    Preferences preferences = settings.preferences();
    preferences.language = launch.language.value_or(preferences.language);
    preferences.pace = launch.pace.value_or(preferences.pace);
    settings.useForThisRun(preferences);
    setLanguage(preferences.language);

    auto opened = std::make_unique<GameWindow>(settings);
    Phones& phones = opened->window.shell().phones;
    phones.listener().fix(launch.listen);
    if (watch) {
        watch(phones);
    }
    phones.listenForKnownPhones();
    if (launch.game != nullptr) {
        SetUp usual = settings.setUp();
        usual.playInSides(false);
        usual.setGame(*launch.game);
        Players seated =
            launch.chairs.isEmpty() ? playersAt(usual) : playersFor(launch.chairs, usual, settings.people());
        seated.setSides(launch.sides);
        Players players = matchedToPeople(seated, settings.people(), *launch.game);
        players.setHeadStart(launch.headStart.value_or(players.headStart()));
        givePhones(launch, players, phones.holders());
        opened->flows.play(newGame(*launch.game, launch.game->preset(launch.preset, players.seatCount()),
                                   recordedSeatsOf(players),
                                   {.allowsUndo = usual.matchOptions().allowsUndo, .weather = launch.weather},
                                   launch.deal),
                           players);
    } else if (!launch.file.isEmpty()) {
        opened->flows.openFile(launch.file);
    }
    opened->window.show();
    return opened;
}

} // namespace gavestan
