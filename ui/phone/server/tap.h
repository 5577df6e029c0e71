#pragma once

#include "ui/room/seat_offer.h"

#include <QJsonObject>

#include <cstdint>
#include <optional>

namespace gavestan {

// The page sends a tap back as it was given.

QJsonObject toJson(const Tap& tap);
QJsonObject buttonJson(const OfferedButton& button);
/// Empty if it is no tap. Its numbers may still be out of range.
std::optional<Tap> tapFrom(const QJsonObject& json);

} // namespace gavestan
