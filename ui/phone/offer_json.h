#pragma once

#include "ui/room/seat_offer.h"

#include <QJsonObject>

namespace gavestan {

/// In the form of `Table` in `page/picture.d.ts`, and in the current language.
QJsonObject toJson(const SeatOffer& offer, const Presenter& presenter);

} // namespace gavestan
