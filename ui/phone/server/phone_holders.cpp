#include "ui/phone/server/phone_holders.h"

#include "core/store/settings_json.h"

namespace gavestan {

PhoneHolders::PhoneHolders(Settings& settings) : m_settings(settings), m_phones(settings.phones()) {
    followPeople();
    connect(&settings.people(), &People::changed, this, &PhoneHolders::followPeople);
    connect(&settings.people(), &People::removed, this, [this](const QString& person) {
        if (m_phones.contains(person)) {
            set(person, {});
            emit changed();
        }
    });
}

bool PhoneHolders::knowsAPhone() const {
    return std::ranges::any_of(m_phones, [](const StoredPhone& phone) { return !phone.key.isEmpty(); });
}

QList<LinkKey> PhoneHolders::keys() const {
    QList<LinkKey> keys;
    for (const StoredPhone& phone : m_phones) {
        for (const QString& text : {phone.key, phone.formerKey}) {
            if (const std::optional<LinkKey> key = keyFromText(text.toLatin1())) {
                keys.append(*key);
            }
        }
    }
    return keys;
}

void PhoneHolders::expect(const QString& person) {
    if (!hasPhone(person)) {
        set(person, {.playsOnAPhone = true});
        emit changed();
    }
}

void PhoneHolders::release(const QString& person) {
    if (hasPhone(person)) {
        set(person, {.formerKey = m_phones.value(person).key});
        emit changed();
    }
}

void PhoneHolders::give(const QString& person, const LinkKey& key, const std::optional<LinkKey>& earlierKey) {
    const std::optional<QString> earlier = earlierKey ? holderOf(*earlierKey) : std::nullopt;
    if (earlier) { // they still play on a phone, so that their cards do not appear on the screen
        set(*earlier, {.playsOnAPhone = true});
    }
    set(person, {.playsOnAPhone = true, .key = toText(key), .formerKey = m_phones.value(person).key});
    emit changed();
    emit joined(person, earlier == person ? QString() : earlier.value_or(QString()));
}

std::optional<QString> PhoneHolders::whose(QString StoredPhone::* which, const LinkKey& key) const {
    const QString text = toText(key);
    for (auto phone = m_phones.begin(); phone != m_phones.end(); ++phone) {
        if (phone.value().*which == text) {
            return phone.key();
        }
    }
    return std::nullopt;
}

/// A phone stays with somebody who has turned out to be another person, in place of any that that one had.
void PhoneHolders::followPeople() {
    for (const QString& holder : m_phones.keys()) {
        if (const std::optional<Person> person = personStoredAs(holder, m_settings.people());
            person && person->id != holder && hasPhone(holder)) {
            set(person->id, {true, m_phones.value(holder).key, m_phones.value(person->id).key});
            set(holder, {});
            emit changed();
        }
    }
}

void PhoneHolders::set(const QString& person, const StoredPhone& phone) {
    m_phones.insert(person, phone);
    m_settings.setPhone(person, phone);
}

} // namespace gavestan
