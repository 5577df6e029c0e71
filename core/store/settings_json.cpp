#include "core/store/settings_json.h"

#include "core/game/registry.h"
#include "core/records/record_reader.h"
#include "core/records/record_writer.h"

namespace gavestan {
namespace {

void describe(JsonKeys& keys, Preferences& preferences) {
    keys.choice("language", preferences.language, languageCodes);
    keys.choice("pace", preferences.pace, paceNames);
    keys.flag("reducedMotion", preferences.reducedMotion);
    keys.flag("memoryAids", preferences.memoryAids);
    keys.flag("waitAtShowdown", preferences.waitAtShowdown);
    keys.number("volume", preferences.volume, 0, 100);
    keys.flag("muted", preferences.muted);
    keys.flag("openHands", preferences.openHands);
    keys.flag("wholePile", preferences.wholePile);
    keys.flag("botsTalk", preferences.botsTalk);
    keys.choice("carpet", preferences.carpet, carpetNames);
    keys.choice("cardBack", preferences.cardBack, cardBackNames);
    keys.text("traveller", preferences.traveller);
    keys.choice("road", preferences.road, roadNames);
    keys.texts("company", preferences.company);
}

void describeWeather(JsonKeys& keys, WeatherChoice& weather) {
    const auto read = [&](const JsonField& field) {
        weather = field.value().isArray()
                      ? WeatherChoice{.own = readWeek(field)}
                      : WeatherChoice{.isShuffled = JsonKeys::nameIn(field, {"none", "week"}) == u"week"};
    };
    keys.value("weather", read, [&] {
        return weather.own.empty() ? QJsonValue(weather.isShuffled ? "week" : "none")
                                   : namesToJson(weatherNames, weather.own);
    });
}

void describeSides(JsonKeys& keys, Sides& sides) {
    const auto read = [&](const JsonField& field) {
        const QList<JsonField> chairs = field.items();
        if (chairs.size() > mostSeats) {
            field.refuse(FileProblem::Cause::NotOneForEachSeat);
        }
        Sides given;
        for (const JsonField& chair : chairs) {
            given.push_back(static_cast<Side>(chair.wholeNumber(0, 1)));
        }
        sides = given;
    };
    keys.value("sides", read, [&] { return sidesToJson(sides); });
}

void describe(JsonKeys& keys, StoredSettings::Table& table) {
    keys.text("game", table.game, gameIds());
    keys.texts("chairs", table.chairs);
    keys.texts("levels", table.levels, toQStringList(strengthNames));
    keys.texts("characters", table.characters, toQStringList(characterNames));
    keys.number("match", table.matchOptions.winsNeeded, 1, Match::longest);
    keys.flag("undo", table.matchOptions.allowsUndo);
    describeWeather(keys, table.matchOptions.weather);
    describeSides(keys, table.sides);
}

void describeRules(JsonKeys& keys, const GameKind& game, RulesChoice& rules) {
    const auto read = [&](const JsonField& field) {
        rules = field.value().isObject()
                    ? RulesChoice(readOptions(game.facts().options, field))
                    : *named<Preset>(presetNames, JsonKeys::nameIn(field, toQStringList(presetNames)));
    };
    keys.value(idOf(game), read, [&] {
        const Preset* preset = std::get_if<Preset>(&rules);
        return preset != nullptr ? QJsonValue(toQString(nameOf(presetNames, *preset)))
                                 : optionsToJson(game, std::get<Options>(rules));
    });
}

void describe(JsonKeys& keys, StoredSettings& settings) {
    describe(keys, settings.preferences);
    keys.text("window", settings.window);
    keys.text("phoneAddress", settings.phoneAddress);
    keys.group("phones", [&](JsonKeys& phones) {
        for (const QString& person : phones.idsOr(settings.playsOnAPhone.keys())) {
            bool& plays = settings.playsOnAPhone[person]; // release 0.2 had a token here
            phones.value(
                person, [&](const JsonField& field) { plays = field.value().toBool(true); },
                [&] { return plays; });
        }
    });
    keys.flag("companyAsked", settings.wasOffered[Offer::WhoIsHere]);
    keys.flag("weatherOffered", settings.wasOffered[Offer::Weather]);
    keys.flag("phonesOffered", settings.wasOffered[Offer::FewerHandovers]);
    keys.group("lessonOffered", [&](JsonKeys& lessons) {
        lessons.flag("weather", settings.wasOffered[Offer::WeatherLesson]);
        lessons.flag("sides", settings.wasOffered[Offer::SidesLesson]);
        for (const GameKind* game : allGames()) {
            lessons.flag(idOf(*game), settings.wasLessonOffered[game]);
        }
    });
    keys.group("rules", [&](JsonKeys& rules) {
        for (const GameKind* game : allGames()) {
            describeRules(rules, *game, settings.rules[game]);
        }
    });
    keys.group("table", [&](JsonKeys& table) { describe(table, settings.table); });
}

} // namespace

SetUp StoredSettings::setUp(const People& people) const {
    SetUp setUp;
    setUp.seat(Seat{0}, people.guest());
    for (const GameKind* game : allGames()) {
        setUp.setRules(*game, rules.value(game, Preset::Family));
    }
    if (const GameKind* game = findGame(table.game.toStdString())) {
        setUp.setGame(*game);
    }
    if (!table.chairs.isEmpty()) {
        setUp.setSeatCount(static_cast<int>(table.chairs.size()));
        for (const Seat chair : allSeats(setUp.seatCount())) {
            setUp.seat(chair, personStoredAs(table.chairs.value(numberOf(chair)), people));
        }
        // A table that was stored without levels had medium bots.
        for (const Seat chair : allSeats(mostSeats)) {
            setUp.setStrength(
                chair,
                strengthNamed(table.levels.value(numberOf(chair)).toStdString()).value_or(Level::Medium));
            setUp.setCharacter(chair,
                               named<Character>(characterNames, table.characters.value(numberOf(chair)))
                                   .value_or(setUp.characterOf(chair)));
        }
    }
    setUp.setMatchOptions(table.matchOptions);
    setUp.setSides(table.sides);
    return setUp;
}

void StoredSettings::setSetUp(const SetUp& setUp) {
    table = {idOf(setUp.game()), {}, {}, {}, setUp.matchOptions(), setUp.sides()};
    for (const Seat chair : allSeats(setUp.seatCount())) {
        table.chairs.append(setUp.personIn(chair) ? setUp.personIn(chair)->id : "bot");
    }
    for (const Seat chair : allSeats(mostSeats)) {
        table.levels.append(toQString(nameOf(setUp.strengthOf(chair))));
        table.characters.append(toQString(nameOf(characterNames, setUp.characterOf(chair))));
    }
    rules[&setUp.game()] = setUp.rulesOf(setUp.game());
}

ReadJson<StoredSettings> readSettings(const QJsonObject& file, const Preferences& usual) {
    ReadJson<StoredSettings> read{{usual}};
    JsonKeys keys(JsonField{file}, read.problems);
    describe(keys, read.contents);
    read.values = keys.values();
    return read;
}

QJsonObject toJson(StoredSettings settings) {
    JsonKeys keys;
    describe(keys, settings);
    return keys.values();
}

std::optional<Person> personStoredAs(const QString& id, const People& people) {
    return id == anyGuest ? people.guest() : people.withId(id);
}

} // namespace gavestan
