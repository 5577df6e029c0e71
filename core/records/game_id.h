#pragma once

#include "core/records/record.h"

// A game's id is also its file's name. A match goes by the id of its first game, and each later game adds its
// number to that: `20261225-193000-51a7c0de`, then `20261225-193000-51a7c0de-2`.
namespace gavestan {

QString newGameId();

/// Only such an id may become a file's name, since a record can come from anywhere.
bool isOurKindOfId(QStringView id);

/// Empty unless the game is in a match, and has an id of our kind.
QString idOfNextInMatch(const Record& record);

/// What the data folder knows about a game that comes to the table.
struct Identity {
    QString id;
    /// The help that its record may not tell of.
    QStringList helped{};

    void applyTo(Record& record) const;
};

} // namespace gavestan
