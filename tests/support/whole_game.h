#pragma once

#include "core/game/random.h"
#include "core/records/record.h"

#include <QDirIterator>

namespace gavestan::test {

/// Plays the record's game to its end, with moves chosen at random.
inline LoadedGame playedOut(const Record& record, Random& random) {
    LoadedGame game = load(record);
    while (const auto seat = game.played.toMove()) {
        std::ignore = game.played.play(random.pick(game.played.view(Viewpoint::of(*seat))->legal));
    }
    game.record.transcript = game.played.transcript();
    return game;
}

/// As a backup would, or as a crash leaves it.
inline bool copyFolder(const QString& from, const QString& to) {
    bool copied = true;
    for (QDirIterator files(from, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString copy = QDir(to).filePath(QDir(from).relativeFilePath(files.next()));
        QFile::remove(copy);
        copied = copied && QDir().mkpath(QFileInfo(copy).path()) && QFile::copy(files.filePath(), copy);
    }
    return copied;
}

} // namespace gavestan::test
