#pragma once

#include "core/session/player.h"

#include <stdexcept>

// People for the tests, whose ids can be told from their names.
namespace gavestan::test {

inline Person personCalled(const QString& name, Portrait portrait = Portrait::Girl) {
    return {"id-" + name, name, portrait, {.isPolite = isElder(portrait)}};
}

inline Person remember(People& people, const QString& name, Portrait portrait) {
    const Person person = personCalled(name, portrait);
    people.store(person);
    return person;
}

/// It throws unless somebody in the lists has this name.
inline Person listedAs(const People& people, const QString& name) {
    const QList<Person> namesakes = people.namesakes(name);
    if (namesakes.isEmpty() || namesakes.first().isRemoved) {
        throw std::runtime_error("nobody is called " + name.toStdString());
    }
    return namesakes.first();
}

/// A guest in each chair that has no bot.
inline Players guestsAndBots(const QList<std::optional<Mind>>& chairs, People& people) {
    return playersFor(chairs, SetUp(), people);
}

} // namespace gavestan::test
