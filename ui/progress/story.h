#pragma once

#include "core/records/record.h"
#include "core/session/player.h"
#include "core/store/preferences.h"
#include "core/store/table_style.h"
#include "ui/words/phrase.h"

#include <bitset>
#include <memory>
#include <variant>

namespace gavestan {

// What the Journey and the badges are made of. The layer `story` fills these in.

/// On the way home, the others sit on this seat's side.
inline constexpr Seat travellersSeat = solversSeat;
inline constexpr std::size_t goalsAtAStop = 3;

/// One for each of a stop's goals.
using Stars = std::bitset<goalsAtAStop>;

struct Goal {
    /// With none, the number stands alone.
    QString art;
    /// Printed on the art, unless it is 0.
    int number = 0;
    Phrase words;
    /// It needs only what a spectator has seen, so it can judge a game that is under way. It runs on any
    /// thread.
    std::function<bool(const Record& record, const AnyView& view)> isMet;
    /// Set if it takes a certain card. A traveller is dealt one, since a later draw may go to anybody.
    bool (*hasItsCard)(const AnyView& opening) = nullptr;
    /// It holds from the start, and has to be kept to the end.
    bool mustBeKept = false;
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

    // These are for the way home, where a stop has a table for each size of company.
    Week week{};
    Sides sides{};
    int companySize = 1;
    /// The partner of a traveller who is alone.
    std::optional<Player> companion{};
    /// The same stop for two travellers, three and four.
    std::vector<std::shared_ptr<Stop>> forMore{};

    // These are given when the story is registered.
    Road road{};
    StopNumber number{};
    /// Counted from 1 along its own road.
    int ordinal = 0;

    /// Null if it has no table for so many.
    const Stop* fittedTo(qsizetype travellers) const;
};

/// What finishing a place gives, on either road.
using Reward = std::variant<Carpet, CardBack>;

struct Place {
    QString art;
    Phrase name;
    Character host{};
    Reward reward;
    /// What the host says as the traveller comes and goes.
    Phrase welcome;
    Phrase farewell;
    /// What the host says after a puzzle or a plain game that earns a star, and after one that does not.
    Phrase praise;
    Phrase comfort;
    std::vector<Stop> stops;
    /// Its own, on the way home.
    std::optional<Weather> weather{};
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
    /// Those of the road after the fox.
    std::vector<Place> places;
    std::vector<Place> wayHome;
    std::vector<Badge> badges;
    /// What a host says of a finished game, if the travellers did anything worth a word.
    Phrase (*praise)(const AnyView& view) = nullptr;
};

/// To be called once, before any thread is started.
void registerStory(Story story);
const Story& story();

/// Both are in the order of the road.
const std::vector<Place>& placesOn(Road road);
const std::vector<const Stop*>& stopsOn(Road road);
/// Null for a number that this release has no stop for.
const Stop* stopNumbered(std::optional<StopNumber> number);
const Place& placeOf(const Stop& stop);
Phrase whereaboutsOf(const Stop& stop);
/// The place's host, except where the fox is met.
Portrait hostOf(const Stop& stop);

} // namespace gavestan
