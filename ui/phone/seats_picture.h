#pragma once

#include "ui/phone/phone_scene.h"

#include <QJsonArray>
#include <QJsonObject>

// Everybody at the table, as a phone shows them.
namespace gavestan {

/// A tile for each seat, clockwise from the phone's own.
QJsonArray seatTilesJson(const PhoneScene& scene);
QJsonObject showdownJson(const PhoneScene& scene);
QJsonObject resultsJson(const PhoneScene& scene);

} // namespace gavestan
