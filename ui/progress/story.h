#pragma once

#include "core/records/record.h"
#include "core/session/player.h"
#include "core/store/table_style.h"
#include "ui/words/phrase.h"

#include <bitset>
#include <variant>

namespace gavestan {

// What the Journey and the badges are made of. The layer `story` fills these in.

inline constexpr Seat travellersSeat = solversSeat;
inline constexpr std::size_t goalsAtAStop = 3;
inline constexpr std::size_t stopsInAPlace = 5;

/// One for each of a stop's goals.
using Stars = std::bitset<goalsAtAStop>;

struct Goal {
    /// With none, the number stands alone.
    QString art;
    /// Printed on the art, unless it is 0.
    int number = 0;
    Phrase words;
    /// Of a finished game, with all cards up. It runs on any thread.
    std::function<bool(const Record& record, const AnyView& view)> isMet;
    /// Set if it takes a certain card. The traveller is dealt one, since a later draw may go to anybody.
    bool (*hasItsCard)(const AnyView& opening) = nullptr;
};

struct Stop {
    /// The host's one line about it.
    Phrase idea;
    /// The same without words: cards by their names in the record, or any square art.
    QStringList illustration;
    const GameKind* kind = nullptr;
    /// A puzzle has none, and no rules or rivals of its own.
    std::optional<PuzzleKey> puzzle{};
    Options rules{};
    QList<Player> rivals{};
    std::array<Goal, goalsAtAStop> goals;
    /// Deal numbers on which each goal has been met against these rivals, whose seed is the deal's place in
    /// this list. Finding one takes up to seconds, so it is done beforehand.
    std::vector<int> deals{};
    /// Given when the story is registered.
    StopNumber number{};
};

/// What finishing a place gives.
using Reward = std::variant<Carpet, CardBack>;

struct Place {
    QString art;
    Phrase name;
    Character host{};
    Reward reward;
    /// What the host says as the traveller comes and goes.
    Phrase welcome;
    Phrase farewell;
    /// What the host says after a game or a puzzle that earns a star, and after one that does not.
    Phrase praise;
    Phrase comfort;
    std::array<Stop, stopsInAPlace> stops;
};

struct PersonProgress;

struct Badge {
    /// It lies on the rosette.
    QString art;
    Phrase title;
    /// What it takes, given `needed`.
    QString (*task)(int needed) = nullptr;
    int needed = 1;
    std::function<int(const PersonProgress& progress)> count;
};

struct Story {
    std::vector<Place> places;
    std::vector<Badge> badges;
};

/// To be called once, before any thread is started.
void registerStory(Story story);
const Story& story();

/// In the order of the road.
const std::vector<const Stop*>& allStops();
/// Null for a number that this release has no stop for.
const Stop* stopNumbered(std::optional<StopNumber> number);
const Place& placeOf(const Stop& stop);
Phrase whereaboutsOf(const Stop& stop);
/// The place's host, except where the fox is met.
Portrait hostOf(const Stop& stop);

} // namespace gavestan
