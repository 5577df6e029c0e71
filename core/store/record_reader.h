#pragma once

#include "core/store/json_field.h"
#include "core/store/record.h"

#include <QByteArray>
#include <QString>

// Everything here throws `RecordError`.
namespace gavestan {

LoadedGame parseRecord(const QByteArray& bytes);
LoadedGame readRecord(const QString& path);

/// Reads an object that holds every option of the game, and nothing else.
Options readOptions(const GameKind& kind, const JsonField& rules);

} // namespace gavestan
