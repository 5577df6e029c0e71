#pragma once

#include "core/store/file_error.h"

#include <QJsonObject>

// What may stand in `settings.json` and `people.json`. See docs/data.md.
namespace gavestan {

/// The values of a file that make sense, each in its proper type, and what is wrong with the others. What a
/// person might type for a value, such as "off" or "40", means what it says.
struct CheckedJson {
    QJsonObject values;
    QList<FileProblem> problems;
};

CheckedJson checkSettings(const QJsonObject& file);
CheckedJson checkPeople(const QJsonObject& file);

} // namespace gavestan
