#pragma once

#include "core/records/json_field.h"
#include "core/records/record.h"

#include <QByteArray>
#include <QString>

// Everything here throws `FileError`.
namespace gavestan {

LoadedGame parseRecord(const QByteArray& bytes);
LoadedGame readRecord(const QString& path);

/// Reads an object that holds these options, and nothing else.
Options readOptions(std::span<const OptionSpec> specs, const JsonField& rules);

Week readWeek(const JsonField& field);

/// For a message, such as "2+2, 3+2".
QString sizesInFigures(const SideTables& tables);

} // namespace gavestan
