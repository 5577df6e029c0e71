#pragma once

#include "core/store/data_folder.h"
#include "core/store/people.h"
#include "ui/progress/story.h"
#include "ui/words/player_wording.h"

#include <vector>

namespace gavestan {

/// What the record book, the stars and the badges need of one finished game.
struct PastGame {
    QString path;
    QString id;
    QDateTime started;
    /// Its start, where the record does not say.
    QDateTime finished;
    const GameKind* kind = nullptr;
    Players players;
    Standings standings;
    bool wasHelped = false;
    Week week;
    /// What each seat earned toward each of the game's awards.
    std::vector<PerSeat<int>> feats;
    Seats matchWinners;
    std::optional<StopNumber> stop;
    Stars stars;
    std::optional<PuzzleTry> puzzle;

    static PastGame of(const LoadedGame& finished, const QString& path, const Family& family);

    /// Takes up new names and pictures.
    void follow(const Family& family);

    bool isFamilyGame() const { return !stop && !puzzle; }
};

/// A game that was given up. It counts for nothing, but ends the streaks of those who had played in it.
struct ThrownGame {
    QDateTime started;
    const GameKind* kind = nullptr;
    QStringList people;
};

struct History {
    /// The oldest game comes first. Puzzles are among them.
    QList<PastGame> games;
    QList<ThrownGame> thrownAway;
    QList<FileTrouble> troubles;
};

/// Reads every finished game, on all cores. A file and its copies count once.
History readHistory(const DataFolder& folder, const Family& family, const IsCancelled& isCancelled = {});

} // namespace gavestan
