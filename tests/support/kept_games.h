#pragma once

#include "core/game/registry.h"
#include "core/records/new_games.h"
#include "core/records/record_writer.h"
#include "core/store/autosave.h"
#include "tests/support/whole_game.h"

#include <QTemporaryDir>

namespace gavestan::test {

/// A fresh data folder, and games to put in it as the window would.
struct KeptGames {
    using Shelf = DataFolder::Shelf;

    QTemporaryDir root;
    DataFolder folder{root.filePath("پوشهٔ ما")};

    static LoadedGame dealt(std::uint32_t deal = 3, MatchOptions matchOptions = {},
                            const QList<RecordSeat>& seats = {{"Sara"}, {"Dara"}}) {
        return newGame(*findGame("bandida"), {2, true}, seats, matchOptions, DealNumber{deal});
    }

    static LoadedGame begin(Autosave& autosave, LoadedGame game) {
        autosave.take(game).applyTo(game.record);
        autosave.save(game.record, game.played);
        return game;
    }

    /// Makes the first of the legal moves, or the last, and saves.
    static LoadedGame move(Autosave& autosave, const LoadedGame& before, bool takesFirst = true) {
        const std::vector<AnyMove> legal = before.played.view(Viewpoint::allCardsUp())->legal;
        Record record = before.record;
        record.transcript.moves.push_back(takesFirst ? legal.front() : legal.back());
        LoadedGame game = load(record);
        autosave.save(game.record, game.played);
        return game;
    }

    static LoadedGame finish(Autosave& autosave, const LoadedGame& game) {
        Random random{1};
        LoadedGame over = playedOut(game.record, random);
        autosave.save(over.record, over.played);
        return over;
    }

    /// A game that was left after one move.
    Record leftGame(std::uint32_t deal = 3) const {
        Autosave autosave(folder);
        return move(autosave, begin(autosave, dealt(deal))).record;
    }

    /// As a sync tool leaves one.
    QString conflictedCopy(const Record& record) const {
        QString path = folder.fileOf(Shelf::Autosave, record.id + " (conflicted copy)");
        writeRecord(record, path);
        return path;
    }

    QList<UnfinishedGame> unfinished() const { return findUnfinishedGames(folder).games; }
    qsizetype count(Shelf shelf) const { return folder.filesOn(shelf).size(); }
};

} // namespace gavestan::test
