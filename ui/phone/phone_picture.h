#pragma once

#include "ui/phone/phone_scene.h"

#include <QJsonObject>

namespace gavestan {

/// All that the phone shows, already worded for its person.
QJsonObject pictureOf(const PhoneScene& scene);

} // namespace gavestan
