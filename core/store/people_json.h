#pragma once

#include "core/store/family.h"

#include <QJsonObject>

// The form of `people.json`. See docs/data.md.
namespace gavestan {

/// It reads checked values, and supplies the defaults.
Family familyFrom(const QJsonObject& file);
QJsonObject toJson(const Family& family);

} // namespace gavestan
