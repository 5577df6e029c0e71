#include "core/store/settings_checks.h"

#include "core/game/registry.h"
#include "core/store/json_file.h"
#include "core/store/record_reader.h"
#include "core/store/record_writer.h"
#include "core/store/settings_json.h"

namespace gavestan {
namespace {

/// Gives a value in its proper type, or throws `FileError`.
using Check = std::function<QJsonValue(const JsonField&)>;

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

/// By people's ids. Any value but false means that they play on a phone.
Check checkPhones(QList<FileProblem>& problems) {
    return [&problems](const JsonField& field) {
        QList<std::pair<QString, Check>> members;
        for (const QString& key : field.object().keys()) {
            members.emplaceBack(key, [](const JsonField& value) { return value.value().toBool(true); });
        }
        return checkObject(members, problems)(field);
    };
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
        {"phones", checkPhones(checked.problems)},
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
    for (const auto& [key, preference] : preferenceSwitches) {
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
    const Check checkDetails = checkObject({{"name", checkName},
                                            {"guest", checkNumber(1, mostSeats)},
                                            {"sameAs", &JsonField::text},
                                            {"removed", checkSwitch},
                                            {"portrait", checkChoice(portraits)},
                                            {"language", checkChoice(toQStringList(languageCodes))},
                                            {"largeText", checkSwitch},
                                            {"polite", checkSwitch},
                                            {"clovers", checkNumber(0, mostClovers)},
                                            {"form", checkObject(forms, checked.problems)}},
                                           checked.problems);
    const Check checkPerson = [&](const JsonField& field) {
        const auto has = [&](const char* key) {
            return field.object().value(QLatin1String(key)).toVariant().toBool();
        };
        if (!has("guest") && !has("sameAs")) {
            checkName(field.member("name"));
        }
        return checkDetails(field);
    };
    const Check checkEveryone = [&](const JsonField& field) {
        QList<std::pair<QString, Check>> people;
        for (const QString& id : field.object().keys()) {
            people.emplaceBack(id, id == anyGuest ? checkDetails : checkPerson);
        }
        return checkObject(people, checked.problems)(field);
    };
    checked.values = checkObject({{"people", checkEveryone}}, checked.problems)(JsonField(file)).toObject();
    return checked;
}

} // namespace gavestan
