#pragma once

#include "core/records/match.h"
#include "core/store/preferences.h"
#include "ui/present/game_ui.h"
#include "ui/present/guidance.h"
#include "ui/room/seat_offer.h"

namespace gavestan {

/// What a person can do just now.
enum class Task : std::uint8_t {
    Watch,
    /// Their move is being made for them.
    Forced,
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

/// All that one seat's words and picture are made from. The only cards in it are those that the seat sees.
struct SeatSituation {
    const GameUi& game;
    const Options& options;
    const Players& players;
    const Preferences& preferences;
    Seat seat{};
    const AnyView& view;
    /// The seat's own mirror of the table.
    const TableModel& table;
    Task task = Task::Watch;
    /// The people whom the game is waiting for.
    Seats awaited{};
    std::optional<Seat> undoAsker{};
    std::optional<Guidance> guidance{};
    PerSeat<PhoneMark> marks{};
    /// Once the results show, it has counted this game.
    std::optional<Match> match{};
    /// The game is over, and its ending has been acted out.
    bool showsResults = false;
    ChosenCards queuedByPartners{};
    std::vector<HeldCard> pointedAt{};
    /// Each seat has had a move or two at most.
    bool isOpening = false;
    /// A scene has been acted out, all but its verdict.
    bool hasSceneShown = false;
    /// Those on phones who have pressed what everybody is waiting to press.
    Seats ready{};
    bool wasUndoRefused = false;
    std::optional<Seat> certainWinner{};
    GoalStandings goals{};
};

/// Gives an offer its prompt and its news.
void addWords(SeatOffer& offer, const SeatSituation& situation);

/// The buttons that go with one card of a hand: the seat's own, or a partner's.
using ButtonsWith = std::function<std::vector<OfferedButton>(int place, const HeldCard& card)>;

SeatPicture pictureOf(const SeatSituation& situation, const ButtonsWith& buttonsWith);

} // namespace gavestan
