#pragma once

#include "core/records/record.h"

#include <QByteArray>
#include <QJsonArray>
#include <QJsonObject>
#include <QString>

namespace gavestan {

/// UTF-8, a key to a line. The transcript must be a complete one, from `PlayedGame::transcript`.
QByteArray formatRecord(const Record& record);

/// Replaces the file whole or not at all. Throws `FileError`.
void writeRecord(const Record& record, const QString& path);

QJsonObject optionsToJson(const GameKind& kind, const Options& options);

QJsonArray sidesToJson(const Sides& sides);

} // namespace gavestan
