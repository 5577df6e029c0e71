#include "ui/phone/server/phone_holders.h"

#include "core/store/settings_json.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

#include <array>

namespace gavestan {
namespace {

constexpr qsizetype secretBytes = 16;

/// Secrets are compared and stored as digests, so neither the time taken nor the settings give one away.
QString digestOf(const QByteArray& secret) {
    return QCryptographicHash::hash(secret, QCryptographicHash::Sha256).toHex();
}

QByteArray freshSecret() {
    std::array<quint32, secretBytes / sizeof(quint32)> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QByteArray(reinterpret_cast<const char*>(words.data()), secretBytes).toHex();
}

} // namespace

PhoneHolders::PhoneHolders(Settings& settings) : m_settings(settings), m_digests(settings.phones()) {
    followPeople();
    connect(&settings.people(), &People::changed, this, &PhoneHolders::followPeople);
    connect(&settings.people(), &People::removed, this, &PhoneHolders::release);
}

std::optional<QString> PhoneHolders::holderOf(const QByteArray& token) const {
    const QString person = m_digests.key(digestOf(token));
    return person.isEmpty() ? std::nullopt : std::optional(person);
}

void PhoneHolders::expect(const QString& person) {
    if (!hasPhone(person)) {
        set(person, QString());
        emit changed();
    }
}

void PhoneHolders::release(const QString& person) {
    if (hasPhone(person)) {
        set(person, std::nullopt);
        emit changed();
    }
}

QByteArray PhoneHolders::codeFor(const QString& person) {
    if (!m_codes.contains(person)) {
        m_codes.insert(person, freshSecret());
    }
    return m_codes.value(person);
}

bool PhoneHolders::join(const QByteArray& code, const QByteArray& token) {
    const auto invited = std::ranges::find(m_codes, digestOf(code), digestOf);
    if (invited == m_codes.end()) {
        return false;
    }
    const QString person = m_codes.key(*invited);
    m_codes.erase(invited);
    if (const auto earlier = holderOf(token)) { // their cards must not appear on the screen for that
        set(*earlier, QString());
    }
    set(person, digestOf(token));
    emit changed();
    emit joined(person);
    return true;
}

bool PhoneHolders::isSecret(const QByteArray& text) {
    return text.size() == 2 * secretBytes && QByteArray::fromHex(text).toHex() == text;
}

/// A phone stays with somebody who has turned out to be another person, in place of any that that one had.
void PhoneHolders::followPeople() {
    for (const QString& holder : m_digests.keys()) {
        if (const std::optional<Person> person = personStoredAs(holder, m_settings.people());
            person && person->id != holder) {
            set(person->id, m_digests.value(holder));
            release(holder);
        }
    }
}

void PhoneHolders::set(const QString& person, const std::optional<QString>& digest) {
    if (digest) {
        m_digests.insert(person, *digest);
    } else {
        m_digests.remove(person);
    }
    m_settings.setPhone(person, digest.value_or(QString()));
}

} // namespace gavestan
