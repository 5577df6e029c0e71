#pragma once

#include "core/store/data_folder.h"

namespace gavestan {

/// An autosave: a game to go on with, or the last game so far of a match to go on with.
struct UnfinishedGame {
    QString path;
    Record record;
    bool isOver = false;
    /// The people who have made a move of their own choosing.
    Seats whoPlayed{};
    /// Nothing would be lost with it.
    bool isUntouched = false;
    /// Another copy of the program has it on its table.
    bool isInUse = false;

    /// Whether throwing it away would end its players' runs of wins.
    bool holdsStreaks() const { return !isOver && !whoPlayed.empty() && record.isFamilyGame(); }
};

struct UnfinishedGames {
    /// The one to continue comes first.
    QList<UnfinishedGame> games;
    QList<FileTrouble> troubles;
};

/// Whether a game is no more than its deal, and perhaps the bots' first moves.
bool isUntouched(const Record& record, const PlayedGame& played);

/// Reads the autosaves, and changes nothing. It leaves out those that cannot be read.
QList<UnfinishedGame> readAutosaves(const DataFolder& folder);

/// Reads the autosaves, and first clears up what a crash or a sync tool has left among them: it files those
/// that are finished, deletes those that another file has overtaken, and sets aside those that are damaged.
UnfinishedGames findUnfinishedGames(const DataFolder& folder);

/// Takes a game out of the autosaves. True if that ends its players' streaks. Throws `FileError`.
bool throwAway(const DataFolder& folder, const UnfinishedGame& game);

} // namespace gavestan
