#pragma once

#include "core/records/file_error.h"
#include "core/records/record.h"

#include <QDir>

#include <optional>

namespace gavestan {

/// Where the games are kept, one file each. See docs/data.md.
class DataFolder {
public:
    enum class Shelf : std::uint8_t {
        Autosave,
        Finished,
        /// Games that were given up after real play. They end a streak.
        ThrownAway,
        /// Finished games from elsewhere that were replayed here, so that their cards are known.
        Watched,
    };

    explicit DataFolder(QString path) : m_root(std::move(path)) {}

    const QString& path() const { return m_root; }
    QString pathOf(Shelf shelf) const;
    QString fileOf(Shelf shelf, const QString& id) const;

    /// The paths of a shelf's records, in no order.
    QStringList filesOn(Shelf shelf) const;
    /// False for an id that is not of our kind.
    bool has(Shelf shelf, const QString& id) const;
    /// Writes a record to the file that its id names. Throws `FileError`.
    void write(Shelf shelf, const Record& record) const;

private:
    QString m_root;
};

/// A file on a shelf holds a game, or has a trouble, or has just gone.
struct ShelvedGame {
    std::optional<LoadedGame> game{};
    std::optional<FileTrouble> trouble{};
};

/// A damaged file is set aside. One that cannot be read just now, or that a later release may have written,
/// stays as it is.
ShelvedGame readShelved(const QString& path);

} // namespace gavestan
