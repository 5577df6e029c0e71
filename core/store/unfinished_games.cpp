#include "core/store/unfinished_games.h"

#include "core/records/game_id.h"
#include "core/records/record_reader.h"
#include "core/store/file_lock.h"

namespace gavestan {
namespace {

using Shelf = DataFolder::Shelf;

UnfinishedGame unfinishedGame(const QString& path, const LoadedGame& game) {
    return {.path = path,
            .record = game.record,
            .isOver = !game.played.toMove(),
            .whoPlayed = whoHasPlayed(game.record, game.played),
            .isUntouched = isUntouched(game.record, game.played)};
}

/// A sync tool names its conflicted copy after the file, with something added.
bool hasItsOwnName(const DataFolder& folder, const UnfinishedGame& game) {
    return game.path == folder.fileOf(Shelf::Autosave, game.record.id);
}

/// Whether `other` holds all that `game` does. Of two that are alike, the one with the shorter name stays.
bool isOvertakenBy(const UnfinishedGame& game, const UnfinishedGame& other) {
    const auto rank = [](const UnfinishedGame& one) {
        return std::tuple(one.record.transcript.moves.size(), one.record.helped.size(), -one.path.size(),
                          one.path);
    };
    return !game.record.id.isEmpty() && game.record.id == other.record.id && rank(game) < rank(other) &&
           leadsTo(game.record.transcript, other.record.transcript) &&
           std::ranges::all_of(
               game.record.helped, [&](const QString& help) { return other.record.helped.contains(help); });
}

bool hasEndedOn(const DataFolder& folder, Shelf shelf, const Record& record) {
    const ShelvedGame ended =
        folder.has(shelf, record.id) ? readShelved(folder.fileOf(shelf, record.id)) : ShelvedGame();
    return ended.game && leadsTo(record.transcript, ended.game->record.transcript);
}

/// Whether a finished game is all that is kept of a match that goes on.
bool holdsItsMatch(const DataFolder& folder, const UnfinishedGame& game) {
    const QString next = idOfNextInMatch(game.record);
    return matchGoesOn(game.record.match, load(game.record).played.standings()) &&
           (hasItsOwnName(folder, game) || !folder.has(Shelf::Autosave, game.record.id)) &&
           std::ranges::none_of(std::array{Shelf::Autosave, Shelf::Finished, Shelf::ThrownAway},
                                [&](Shelf shelf) { return folder.has(shelf, next); });
}

/// False if it has to wait among the autosaves.
bool fileAsFinished(const DataFolder& folder, Record record) {
    record.order = 0;
    try {
        if (isOurKindOfId(record.id) && !folder.has(Shelf::Finished, record.id)) {
            folder.write(Shelf::Finished, record);
        }
    } catch (const FileError&) {
        return false;
    }
    return isOurKindOfId(record.id);
}

bool isSpent(const DataFolder& folder, const UnfinishedGame& game, const QList<UnfinishedGame>& all) {
    if (game.isOver) {
        return fileAsFinished(folder, game.record) && !holdsItsMatch(folder, game);
    }
    return hasEndedOn(folder, Shelf::Finished, game.record) ||
           hasEndedOn(folder, Shelf::ThrownAway, game.record) ||
           std::ranges::any_of(all, [&](const UnfinishedGame& other) { return isOvertakenBy(game, other); });
}

} // namespace

bool isUntouched(const Record& record, const PlayedGame& played) {
    const Seats& seats = allSeats(record.transcript.seatCount);
    const bool hasPeople = std::ranges::any_of(seats, [&](Seat seat) { return record.isPersonsChair(seat); });
    const bool wasPlayed = hasPeople ? !whoHasPlayed(record, played).empty() : played.moveCount() > 0;
    const bool wasHelped = record.helped.size() > (record.wasHelpedBy(Help::Seen) ? 1 : 0);
    return played.toMove() && !wasPlayed && !wasHelped && record.match.value_or(Match()).game == 1;
}

QList<UnfinishedGame> readAutosaves(const DataFolder& folder) {
    QList<UnfinishedGame> games;
    for (const QString& path : folder.filesOn(Shelf::Autosave)) {
        try {
            games.append(unfinishedGame(path, readRecord(path)));
        } catch (const FileError&) {
            continue; // `findUnfinishedGames` tells of it
        }
    }
    return games;
}

UnfinishedGames findUnfinishedGames(const DataFolder& folder) {
    FileLock::removeDeadIn(folder.pathOf(Shelf::Autosave));
    UnfinishedGames found;
    QList<UnfinishedGame> all;
    for (const QString& path : folder.filesOn(Shelf::Autosave)) {
        if (const ShelvedGame shelved = readShelved(path); shelved.game) {
            all.append(unfinishedGame(path, *shelved.game));
        } else if (shelved.trouble) {
            found.troubles.append(*shelved.trouble);
        }
    }
    for (UnfinishedGame game : std::as_const(all)) {
        game.isInUse = FileLock::isHeld(game.path);
        if (!game.isInUse && isSpent(folder, game, all)) {
            QFile::remove(game.path);
        } else {
            found.games.append(game);
        }
    }
    std::ranges::sort(found.games, std::greater(), [](const UnfinishedGame& game) {
        return std::tuple(!game.isInUse, !game.isUntouched, game.record.order,
                          game.record.started.isValid() ? game.record.started.toMSecsSinceEpoch() : 0);
    });
    return found;
}

bool throwAway(const DataFolder& folder, const UnfinishedGame& game) {
    const FileLock lock(game.path);
    if (lock.isAnothers()) {
        throw FileError({.cause = FileProblem::Cause::InUse});
    }
    const QString& id = game.record.id;
    const auto isAnotherCopy = [&](const UnfinishedGame& other) {
        return !id.isEmpty() && other.record.id == id && other.path != game.path;
    };
    const bool isGivenUp = game.holdsStreaks() && !folder.has(Shelf::Finished, id) &&
                           !folder.has(Shelf::ThrownAway, id) &&
                           std::ranges::none_of(readAutosaves(folder), isAnotherCopy);
    QFile file(game.path);
    if (!file.exists()) {
        return false; // another copy of the program has finished it
    }
    if (isGivenUp) {
        QDir().mkpath(folder.pathOf(Shelf::ThrownAway));
    }
    const QString kept = folder.fileOf(Shelf::ThrownAway, isOurKindOfId(id) ? id : newGameId());
    if (!(isGivenUp ? file.rename(kept) : file.remove())) {
        throw FileError({.cause = FileProblem::Cause::Unwritable, .value = file.errorString()});
    }
    return isGivenUp;
}

} // namespace gavestan
