#pragma once

#include "core/records/record.h"

#include <QJsonValue>

#include <utility>

// A record's optional keys, other than `botSeed`. Other programs may use these names in forms of their own,
// so a value that is not in our form is no error: it stays among the unknown keys.
namespace gavestan {

/// Moves what it understands out of the unknown keys. The transcript must have been read.
void readNotes(Record& record);

/// The keys and values to write, in order.
QList<std::pair<QString, QJsonValue>> notesToJson(const Record& record);

} // namespace gavestan
