#include "core/store/settings_json.h"

#include "core/game/registry.h"
#include "core/store/json_file.h"
#include "core/store/record_reader.h"
#include "core/store/record_writer.h"

#include <QCoreApplication>

namespace gavestan {
namespace {

/// Gives a value in its proper type, or throws `FileError`.
using Check = std::function<QJsonValue(const JsonField&)>;

constexpr std::array<std::pair<QStringView, bool Preferences::*>, 7> switches{{
    {u"reducedMotion", &Preferences::reducedMotion},
    {u"memoryAids", &Preferences::memoryAids},
    {u"waitAtShowdown", &Preferences::waitAtShowdown},
    {u"muted", &Preferences::muted},
    {u"openHands", &Preferences::openHands},
    {u"wholePile", &Preferences::wholePile},
    {u"botsTalk", &Preferences::botsTalk},
}};

constexpr int moreGamesThanAnybodyPlays = 1'000'000;

QString wordIn(const JsonField& field) {
    return field.value().toVariant().toString().trimmed().toLower();
}

QJsonValue checkSwitch(const JsonField& field) {
    const bool isOn = QStringList{"true", "on", "yes", "1"}.contains(wordIn(field));
    if (!isOn && !QStringList{"false", "off", "no", "0"}.contains(wordIn(field))) {
        field.refuse(FileProblem::Cause::NotAllowed, "true, false");
    }
    return isOn;
}

Check checkNumber(int lowest, int highest) {
    return [=](const JsonField& field) {
        bool isNumber = false;
        const int number = wordIn(field).toInt(&isNumber);
        if (!isNumber) {
            field.refuse(FileProblem::Cause::NotWholeNumber);
        }
        return std::clamp(number, lowest, highest);
    };
}

Check checkChoice(const QStringList& names) {
    return [=](const JsonField& field) {
        if (!names.contains(wordIn(field))) {
            field.refuse(FileProblem::Cause::NotAllowed, names.join(", "));
        }
        return wordIn(field);
    };
}

Check checkList(const Check& checkItem) {
    return [=](const JsonField& field) {
        QJsonArray items;
        std::ranges::transform(field.items(), std::back_inserter(items), checkItem);
        return items;
    };
}

Check checkRules(const GameKind& game) {
    return [&game](const JsonField& field) {
        return field.value().isObject() ? optionsToJson(game, readOptions(game.facts().options, field))
                                        : checkChoice(toQStringList(presetNames))(field);
    };
}

QJsonValue checkName(const JsonField& field) {
    const QString name = plainName(field.name());
    if (name.isEmpty()) {
        field.refuse(FileProblem::Cause::MissingKey);
    }
    return name;
}

/// Checks each member by itself, so that one bad value costs no other. Null and empty values stand for none.
Check checkObject(const QList<std::pair<QString, Check>>& members, QList<FileProblem>& problems) {
    return [members, &problems](const JsonField& field) {
        QJsonObject checked;
        for (const auto& [key, check] : members) {
            const std::optional<JsonField> member = field.optionalMember(key);
            try {
                if (member && !member->value().isNull() && member->value() != QString()) {
                    checked.insert(key, check(*member));
                }
            } catch (const FileError& error) {
                problems.append(error.problem());
            }
        }
        return checked;
    };
}

/// For an object whose keys are people's ids.
Check checkEachText(QList<FileProblem>& problems) {
    return [&problems](const JsonField& field) {
        QList<std::pair<QString, Check>> members;
        for (const QString& key : field.object().keys()) {
            members.emplaceBack(key, &JsonField::text);
        }
        return checkObject(members, problems)(field);
    };
}

template <class Enum>
Enum choiceIn(const QJsonValue& value, std::span<const std::string_view> names, Enum usual) {
    return named<Enum>(names, value.toString()).value_or(usual);
}

QMap<QString, Form> formsFrom(const QJsonObject& byGame) {
    QMap<QString, Form> forms;
    for (const QString& game : byGame.keys()) {
        forms.insert(game, {byGame[game]["steps"].toInt(Form().steps), byGame[game]["games"].toInt()});
    }
    return forms;
}

QJsonObject formsToJson(const QMap<QString, Form>& forms) {
    QJsonObject byGame;
    for (const QString& game : forms.keys()) {
        byGame.insert(game, QJsonObject{{"steps", forms[game].steps}, {"games", forms[game].games}});
    }
    return byGame;
}

} // namespace

CheckedJson checkSettings(const QJsonObject& file) {
    CheckedJson checked;
    QStringList gameIds;
    QList<std::pair<QString, Check>> rules;
    QList<std::pair<QString, Check>> lessons;
    for (const GameKind* game : allGames()) {
        gameIds.append(toQString(game->facts().id));
        rules.emplaceBack(gameIds.last(), checkRules(*game));
        lessons.emplaceBack(gameIds.last(), checkSwitch);
    }
    QList<std::pair<QString, Check>> members{
        {"language", checkChoice(toQStringList(languageCodes))},
        {"pace", checkChoice(toQStringList(paceNames))},
        {"volume", checkNumber(0, 100)},
        {"window", &JsonField::text},
        {"carpet", checkChoice(toQStringList(carpetNames))},
        {"cardBack", checkChoice(toQStringList(cardBackNames))},
        {"traveller", &JsonField::text},
        {"phones", checkEachText(checked.problems)},
        {"phoneAddress", &JsonField::text},
        {"rules", checkObject(rules, checked.problems)},
        {"lessonOffered", checkObject(lessons, checked.problems)},
        {"table", checkObject({{"game", checkChoice(gameIds)},
                               {"chairs", checkList(&JsonField::text)},
                               {"levels", checkList(checkChoice(toQStringList(strengthNames)))},
                               {"characters", checkList(checkChoice(toQStringList(characterNames)))},
                               {"match", checkNumber(1, Match::longest)},
                               {"undo", checkSwitch}},
                              checked.problems)}};
    for (const auto& [key, preference] : switches) {
        members.emplaceBack(key.toString(), checkSwitch);
    }
    checked.values = checkObject(members, checked.problems)(JsonField(file)).toObject();
    return checked;
}

CheckedJson checkPeople(const QJsonObject& file) {
    CheckedJson checked;
    QStringList portraits;
    for (const Portrait portrait : peoplePortraits) {
        portraits.append(toQString(nameOf(portraitNames, portrait)));
    }
    QList<std::pair<QString, Check>> forms;
    for (const GameKind* game : allGames()) {
        forms.emplaceBack(toQString(game->facts().id),
                          checkObject({{"steps", checkNumber(0, Form::highest)},
                                       {"games", checkNumber(0, moreGamesThanAnybodyPlays)}},
                                      checked.problems));
    }
    const Check checkDetails = checkObject({{"portrait", checkChoice(portraits)},
                                            {"language", checkChoice(toQStringList(languageCodes))},
                                            {"largeText", checkSwitch},
                                            {"polite", checkSwitch},
                                            {"clovers", checkNumber(0, mostClovers)},
                                            {"form", checkObject(forms, checked.problems)}},
                                           checked.problems);
    const Check checkPerson = [&](const JsonField& field) {
        const QJsonValue name = checkName(field.member("name"));
        return mergeJson({}, {{"name", name}}, checkDetails(field).toObject());
    };
    const Check checkEveryone = [&](const JsonField& field) {
        QList<std::pair<QString, Check>> people;
        for (const QString& id : field.object().keys()) {
            people.emplaceBack(id, id == Person::guest().id ? checkDetails : checkPerson);
        }
        return checkObject(people, checked.problems)(field);
    };
    checked.values = checkObject({{"people", checkEveryone}}, checked.problems)(JsonField(file)).toObject();
    return checked;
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
    for (const auto& [key, preference] : switches) {
        read.*preference = settings[key].toBool(read.*preference);
    }
    return read;
}

SetUp setUpFrom(const QJsonObject& settings, const People& people) {
    SetUp setUp;
    setUp.refresh(people);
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
            setUp.seat(chair, people.withId(table["chairs"][numberOf(chair)].toString()));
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

QList<Person> peopleFrom(const QJsonObject& file) {
    QList<Person> people;
    const QJsonObject byId = file["people"].toObject();
    for (const QString& id : byId.keys()) {
        const QJsonValue person = byId[id];
        const Portrait portrait = choiceIn(person["portrait"], portraitNames, Portrait::Sun);
        people.append({id,
                       person["name"].toString(),
                       portrait,
                       {named<Language>(languageCodes, person["language"].toString()),
                        person["largeText"].toBool(), person["polite"].toBool(isElder(portrait))},
                       cloversOf(person["clovers"].toInt()),
                       formsFrom(person["form"].toObject())});
    }
    std::ranges::stable_sort(people, {}, &Person::name);
    return people;
}

QJsonObject toJson(const Preferences& preferences) {
    QJsonObject settings{
        {"language", toQString(nameOf(languageCodes, preferences.language))},
        {"pace", toQString(nameOf(paceNames, preferences.pace))},
        {"volume", preferences.volume},
        {"carpet", preferences.carpet ? toQString(nameOf(carpetNames, *preferences.carpet)) : QJsonValue()},
        {"cardBack", toQString(nameOf(cardBackNames, preferences.cardBack))},
        {"traveller", preferences.traveller}};
    for (const auto& [key, preference] : switches) {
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

QJsonObject toJson(const Person& person) {
    const std::optional<Language> language = person.textPreferences.language;
    QJsonObject details{{"language", language ? toQString(nameOf(languageCodes, *language)) : QJsonValue()},
                        {"largeText", person.textPreferences.isLarge},
                        {"polite", person.textPreferences.isPolite},
                        {"clovers", countOf(person.clovers)}};
    if (!person.forms.isEmpty()) {
        details.insert("form", formsToJson(person.forms));
    }
    if (!person.isGuest()) {
        details.insert("name", person.name);
        details.insert("portrait", toQString(nameOf(portraitNames, person.portrait)));
    }
    return {{"people", QJsonObject{{person.id, details}}}};
}

} // namespace gavestan
