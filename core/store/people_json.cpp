#include "core/store/people_json.h"

#include "core/game/names.h"
#include "core/store/qt_text.h"

namespace gavestan {
namespace {

Person personFrom(const QString& id, const QJsonValue& stored) {
    const Portrait portrait =
        named<Portrait>(portraitNames, stored["portrait"].toString()).value_or(Portrait::Sun);
    Person person{id,
                  stored["name"].toString(),
                  portrait,
                  {named<Language>(languageCodes, stored["language"].toString()),
                   stored["largeText"].toBool(), stored["polite"].toBool(isElder(portrait))},
                  cloversOf(stored["clovers"].toInt())};
    person.guestNumber = person.name.isEmpty() ? stored["guest"].toInt(1) : 0;
    person.isRemoved = !person.isGuest() && stored["removed"].toBool();
    const QJsonObject forms = stored["form"].toObject();
    for (const QString& game : forms.keys()) {
        person.forms.insert(game, {forms[game]["steps"].toInt(Form().steps), forms[game]["games"].toInt()});
    }
    return person;
}

QJsonObject personToJson(const Person& person) {
    const std::optional<Language> language = person.textPreferences.language;
    QJsonObject stored{{"name", person.isGuest() ? QJsonValue() : person.name},
                       {"guest", person.isGuest() ? person.guestNumber : QJsonValue()},
                       {"portrait", toQString(nameOf(portraitNames, person.portrait))},
                       {"language", language ? toQString(nameOf(languageCodes, *language)) : QJsonValue()},
                       {"largeText", person.textPreferences.isLarge},
                       {"polite", person.textPreferences.isPolite},
                       {"clovers", countOf(person.clovers)},
                       {"removed", person.isRemoved}};
    QJsonObject forms;
    for (const QString& game : person.forms.keys()) {
        forms.insert(game,
                     QJsonObject{{"steps", person.forms[game].steps}, {"games", person.forms[game].games}});
    }
    if (!forms.isEmpty()) {
        stored.insert("form", forms);
    }
    return stored;
}

} // namespace

Family familyFrom(const QJsonObject& file) {
    Family family;
    const QJsonObject byId = file["people"].toObject();
    for (const QString& id : byId.keys()) {
        const Person person = personFrom(id, byId[id]);
        if (const QJsonValue other = byId[id]["sameAs"]; other.isString()) {
            family.merge(id, other.toString());
        } else if (person.guestNumber == 1 &&
                   family.guest()) { // two copies of the program have each made one
            family.merge(id, family.guest()->id);
        } else {
            family.put(person);
        }
    }
    std::ranges::stable_sort(family.people, {}, &Person::name);
    return family;
}

QJsonObject toJson(const Family& family) {
    QJsonObject byId;
    for (const Person& person : family.people) {
        byId.insert(person.id, personToJson(person));
    }
    for (const QString& id : family.sameAs.keys()) {
        byId.insert(id, QJsonObject{{"sameAs", family.sameAs[id]}});
    }
    return {{"people", byId}};
}

} // namespace gavestan
