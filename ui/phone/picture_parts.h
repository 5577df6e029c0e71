#pragma once

#include "ui/phone/phone_scene.h"
#include "ui/phone/server/tap.h"

#include <QJsonArray>

// The pieces that recur in a phone's picture. `page/picture.d.ts` has their form.
namespace gavestan {

enum class PhoneButtonLook : std::uint8_t { Main, Second, Gesture };

QJsonObject buttonJson(const QString& label, const QString& art, PhoneButtonLook look, const Tap& tap);
QJsonObject cardJson(const PhoneScene& scene, const CardLook& look);
QJsonObject cardJson(const PhoneScene& scene, Face face, Zone zone);
QJsonArray cardsJson(const PhoneScene& scene, Zone zone);

} // namespace gavestan
