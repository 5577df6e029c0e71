#pragma once

#include "ui/phone/phone_scene.h"

#include <QJsonArray>
#include <QJsonObject>

// A person's own cards, and what they can do with them.
namespace gavestan {

/// With this card of the hand chosen, or none. Empty if there is no such card.
std::vector<Choice> choicesWith(const PhoneScene& scene, std::optional<int> card);

QJsonArray choiceButtonsJson(const PhoneScene& scene, std::optional<int> card);
/// Each card that can be chosen carries the buttons and the gauge that go with it, so the page needs no
/// rules.
QJsonObject handJson(const PhoneScene& scene);
QJsonObject gaugeJson(const PhoneScene& scene, const MemoryAids& aids);
QJsonObject unseenJson(const PhoneScene& scene);

} // namespace gavestan
