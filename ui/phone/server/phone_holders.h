#pragma once

#include "core/store/settings.h"

#include <QMap>

namespace gavestan {

/// Who plays on a phone, and the codes that let one in. People go by their `Player::id`, so a phone follows
/// its person from chair to chair.
class PhoneHolders : public QObject {
    Q_OBJECT

public:
    explicit PhoneHolders(Settings& settings);

    /// True also of somebody whose phone has yet to join.
    bool hasPhone(const QString& person) const { return m_digests.contains(person); }
    bool hasJoined(const QString& person) const { return !m_digests.value(person).isEmpty(); }
    bool isEmpty() const { return m_digests.isEmpty(); }
    std::optional<QString> holderOf(const QByteArray& token) const;

    /// The person will play on a phone, whether or not they have one yet.
    void expect(const QString& person);
    /// The person plays at the screen again, and their phone's token is worthless.
    void release(const QString& person);

    /// It stays the same until it is used or withdrawn.
    QByteArray codeFor(const QString& person);
    void withdrawCodes() { m_codes.clear(); }
    /// Uses up the code, and gives its chair to the token alone. False if there is no such code.
    bool join(const QByteArray& code, const QByteArray& token);

    /// Whether it has the form of a code or a token: 128 bits in hexadecimal.
    static bool isSecret(const QByteArray& text);

signals:
    void changed();
    void joined(const QString& person);

private:
    void followPeople();
    void set(const QString& person, const std::optional<QString>& digest);

    Settings& m_settings;
    /// Of each person's token. Empty while their phone is only expected.
    QMap<QString, QString> m_digests;
    QMap<QString, QByteArray> m_codes;
};

} // namespace gavestan
