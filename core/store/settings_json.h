#pragma once

#include "core/store/people.h"
#include "core/store/preferences.h"
#include "core/store/set_up.h"

#include <QJsonObject>

// The forms of `settings.json` and `people.json`. See docs/data.md.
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

// These read checked values, and supply the defaults.
Preferences preferencesFrom(const QJsonObject& settings);
SetUp setUpFrom(const QJsonObject& settings, const People& people);
QList<Person> peopleFrom(const QJsonObject& file);

// Each of these gives its part of the whole file.
QJsonObject toJson(const Preferences& preferences);
QJsonObject toJson(const SetUp& setUp);
QJsonObject toJson(const Person& person);

} // namespace gavestan
