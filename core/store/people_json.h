#pragma once

#include "core/store/family.h"
#include "core/store/json_keys.h"

namespace gavestan {

// The form of `people.json`. See docs/data.md.

ReadJson<Family> readFamily(const QJsonObject& file);
QJsonObject toJson(const Family& family);

} // namespace gavestan
