#pragma once

#include "core/store/record.h"

#include <QDir>

#include <optional>

namespace gavestan {

/// Where the games are kept, one file each. See docs/data.md.
class DataFolder {
public:
    enum class Shelf : std::uint8_t { Autosave, Finished };

    explicit DataFolder(const QString& path) : m_root(path) {}

    QString path() const { return m_root.path(); }
    QString pathOf(Shelf shelf) const;
    QString fileOf(Shelf shelf, const QString& id) const;

    /// The one saved last comes first.
    QStringList autosaves() const;
    /// In no order.
    QStringList finishedGames() const;

private:
    QDir m_root;
};

/// One of the folder's games, as it was found.
struct ShelvedGame {
    std::optional<LoadedGame> game{};
    /// The file's new path, if it was damaged.
    QString setAsideAs{};
};

/// A damaged file is renamed. One that cannot be read just now, or that a later release wrote, stays as it
/// is.
ShelvedGame readShelved(const QString& path);

/// A name beside `path` that no file has.
QString asideName(const QString& path);

} // namespace gavestan
