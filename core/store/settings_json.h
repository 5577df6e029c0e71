#pragma once

#include "core/store/file_error.h"
#include "core/store/people.h"
#include "core/store/preferences.h"
#include "core/store/set_up.h"

#include <QJsonObject>

// The forms of `settings.json` and `people.json`. See docs/data.md.
namespace gavestan {

/// The values of a file that make sense, each in its proper type, and what is wrong with the others. What a
/// person might type for a value, such as "off" or "40", means what it says.
struct CheckedJson {
    QJsonObject values;
    QList<FileProblem> problems;
};

CheckedJson checkSettings(const QJsonObject& file);
CheckedJson checkPeople(const QJsonObject& file);

// These read checked values, and supply the defaults.
Preferences preferencesFrom(const QJsonObject& settings);
SetUp setUpFrom(const QJsonObject& settings, const People& people);
QList<Person> peopleFrom(const QJsonObject& file);

// Each of these gives its part of the whole file.
QJsonObject toJson(const Preferences& preferences);
QJsonObject toJson(const SetUp& setUp);
QJsonObject toJson(const Person& person);

} // namespace gavestan
