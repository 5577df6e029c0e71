#pragma once

#include "core/store/json_keys.h"
#include "core/store/people.h"
#include "core/store/preferences.h"
#include "core/store/set_up.h"

#include <QMap>

namespace gavestan {

/// What a family is asked or offered only once, besides each game's lesson.
enum class Offer : std::uint8_t { WhoIsHere, WeatherLesson, SidesLesson, Weather, FewerHandovers };

/// All that `settings.json` holds, with its defaults. See docs/data.md.
struct StoredSettings {
    struct Table {
        QString game;
        QStringList chairs;
        QStringList levels;
        QStringList characters;
        MatchOptions matchOptions;
        Sides sides{};
    };

    Preferences preferences{};
    QString window{};
    QString phoneAddress{};
    /// By person.
    QMap<QString, bool> playsOnAPhone{};
    QHash<const GameKind*, bool> wasLessonOffered{};
    QMap<Offer, bool> wasOffered{};
    QHash<const GameKind*, RulesChoice> rules{};
    Table table{};

    SetUp setUp(const People& people) const;
    void setSetUp(const SetUp& setUp);
};

ReadJson<StoredSettings> readSettings(const QJsonObject& file, const Preferences& usual = {});
QJsonObject toJson(StoredSettings settings);

/// By the id, or the word, that the settings have for them.
std::optional<Person> personStoredAs(const QString& id, const People& people);

} // namespace gavestan
