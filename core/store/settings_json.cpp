#include "core/store/settings_json.h"

#include "core/game/registry.h"
#include "core/store/json_file.h"
#include "core/store/record_reader.h"
#include "core/store/record_writer.h"

#include <QCoreApplication>

namespace gavestan {

namespace {

template <class Enum>
Enum choiceIn(const QJsonValue& value, std::span<const std::string_view> names, Enum usual) {
    return named<Enum>(names, value.toString()).value_or(usual);
}

} // namespace

std::optional<Person> personStoredAs(const QString& id, const People& people) {
    return id == anyGuest ? people.guest() : people.withId(id);
}

Preferences preferencesFrom(const QJsonObject& settings) {
    Preferences read;
    read.language =
        choiceIn(settings["language"], languageCodes, firstLanguage(QCoreApplication::applicationDirPath()));
    read.pace = choiceIn(settings["pace"], paceNames, read.pace);
    read.volume = settings["volume"].toInt(read.volume);
    read.carpet = named<Carpet>(carpetNames, settings["carpet"].toString());
    read.cardBack = choiceIn(settings["cardBack"], cardBackNames, read.cardBack);
    read.traveller = settings["traveller"].toString();
    for (const auto& [key, preference] : preferenceSwitches) {
        read.*preference = settings[key].toBool(read.*preference);
    }
    return read;
}

SetUp setUpFrom(const QJsonObject& settings, const People& people) {
    SetUp setUp;
    setUp.seat(Seat{0}, people.guest());
    for (const GameKind* game : allGames()) {
        const QJsonValue rules = settings["rules"][toQString(game->facts().id)];
        setUp.setRules(*game, rules.isObject()
                                  ? RulesChoice(readOptions(game->facts().options, JsonField(rules)))
                                  : choiceIn(rules, presetNames, Preset::Family));
    }
    const QJsonValue table = settings["table"];
    if (const GameKind* game = findGame(table["game"].toString().toStdString())) {
        setUp.setGame(*game);
    }
    if (const QJsonArray chairs = table["chairs"].toArray(); !chairs.isEmpty()) {
        setUp.setSeatCount(static_cast<int>(chairs.size()));
        for (const Seat chair : allSeats(setUp.seatCount())) {
            setUp.seat(chair, personStoredAs(table["chairs"][numberOf(chair)].toString(), people));
        }
        // A table that was stored without levels had medium bots.
        for (const Seat chair : allSeats(mostSeats)) {
            setUp.setStrength(chair, strengthNamed(table["levels"][numberOf(chair)].toString().toStdString())
                                         .value_or(Level::Medium));
            setUp.setCharacter(chair, choiceIn(table["characters"][numberOf(chair)], characterNames,
                                               setUp.characterOf(chair)));
        }
    }
    setUp.setMatchOptions({table["match"].toInt(1), table["undo"].toBool(true)});
    return setUp;
}

QJsonObject toJson(const Preferences& preferences) {
    QJsonObject settings{
        {"language", toQString(nameOf(languageCodes, preferences.language))},
        {"pace", toQString(nameOf(paceNames, preferences.pace))},
        {"volume", preferences.volume},
        {"carpet", preferences.carpet ? toQString(nameOf(carpetNames, *preferences.carpet)) : QJsonValue()},
        {"cardBack", toQString(nameOf(cardBackNames, preferences.cardBack))},
        {"traveller", preferences.traveller}};
    for (const auto& [key, preference] : preferenceSwitches) {
        settings.insert(key, preferences.*preference);
    }
    return settings;
}

QJsonObject toJson(const SetUp& setUp) {
    QJsonArray chairs;
    for (const Seat chair : allSeats(setUp.seatCount())) {
        const std::optional<Person>& person = setUp.personIn(chair);
        chairs.append(person ? person->id : "bot");
    }
    QJsonArray levels;
    QJsonArray characters;
    for (const Seat chair : allSeats(mostSeats)) {
        levels.append(toQString(nameOf(setUp.strengthOf(chair))));
        characters.append(toQString(nameOf(characterNames, setUp.characterOf(chair))));
    }
    const QString game = toQString(setUp.game().facts().id);
    const RulesChoice rules = setUp.rulesOf(setUp.game());
    const Preset* preset = std::get_if<Preset>(&rules);
    return {{"table", QJsonObject{{"game", game},
                                  {"chairs", chairs},
                                  {"levels", levels},
                                  {"characters", characters},
                                  {"match", setUp.matchOptions().winsNeeded},
                                  {"undo", setUp.matchOptions().allowsUndo}}},
            {"rules",
             QJsonObject{{game, preset != nullptr ? QJsonValue(toQString(nameOf(presetNames, *preset)))
                                                  : optionsToJson(setUp.game(), std::get<Options>(rules))}}}};
}

} // namespace gavestan
