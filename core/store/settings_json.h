#pragma once

#include "core/store/people.h"
#include "core/store/preferences.h"
#include "core/store/set_up.h"

#include <QJsonObject>

// The form of `settings.json`. See docs/data.md.
namespace gavestan {

/// The preferences that are on or off, by their keys.
inline constexpr std::array<std::pair<QStringView, bool Preferences::*>, 7> preferenceSwitches{{
    {u"reducedMotion", &Preferences::reducedMotion},
    {u"memoryAids", &Preferences::memoryAids},
    {u"waitAtShowdown", &Preferences::waitAtShowdown},
    {u"muted", &Preferences::muted},
    {u"openHands", &Preferences::openHands},
    {u"wholePile", &Preferences::wholePile},
    {u"botsTalk", &Preferences::botsTalk},
}};

/// By the id, or the word, that the settings have for them.
std::optional<Person> personStoredAs(const QString& id, const People& people);

// These read checked values, and supply the defaults.
Preferences preferencesFrom(const QJsonObject& settings);
SetUp setUpFrom(const QJsonObject& settings, const People& people);

// Each of these gives its part of the whole file.
QJsonObject toJson(const Preferences& preferences);
QJsonObject toJson(const SetUp& setUp);

} // namespace gavestan
