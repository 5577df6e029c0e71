#pragma once

#include "core/store/match.h"
#include "core/store/preferences.h"
#include "ui/present/game_ui.h"
#include "ui/present/phone_mark.h"

namespace gavestan {

/// What a person on a phone can do just now.
enum class PhoneTask : std::uint8_t {
    Watch,
    /// A dialog holds the table up.
    Paused,
    /// So does the sheet of codes.
    AwaitJoining,
    Choose,
    Continue,
    PlayAgain,
    Vote,
    /// They have pressed, voted or asked for a vote, and others have yet to.
    AwaitOthers,
};

/// All that one phone's picture is made from. The only cards in it are in its seat's view and mirror.
struct PhoneScene {
    const GameUi& game;
    const Options& options;
    const Players& players;
    const Preferences& preferences;
    Seat seat{};
    const AnyView& view;
    const TableModel& table;

    qint64 moment = 0;
    PhoneTask task = PhoneTask::Watch;
    /// The people whom the game is waiting for.
    Seats awaited{};
    std::optional<Seat> undoAsker{};
    bool canUndo = false;
    bool canAskForHint = false;
    std::optional<Advice> hint{};
    PerSeat<PhoneMark> marks{};
    /// As it stood when this game began.
    std::optional<Match> match{};
    /// The game is over, and its ending has been acted out.
    bool showsResults = false;

    PhoneZones zonesOf(Seat owner) const { return game.presenter.phoneZones(options, owner); }
    std::vector<Face> cardsIn(Zone zone) const { return table.picture().cards[zone]; }
};

} // namespace gavestan
