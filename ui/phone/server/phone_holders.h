#pragma once

#include "core/store/settings.h"
#include "ui/phone/server/seal.h"

#include <QMap>

namespace gavestan {

/// Who plays on a phone, and the keys of their phones. People go by their ids, so a phone follows its person
/// from chair to chair. All of it is stored.
class PhoneHolders : public QObject {
    Q_OBJECT

public:
    explicit PhoneHolders(Settings& settings);

    /// True also of somebody whose phone has yet to join.
    bool hasPhone(const QString& person) const { return m_phones.value(person).playsOnAPhone; }
    bool hasJoined(const QString& person) const { return !m_phones.value(person).key.isEmpty(); }
    bool knowsAPhone() const;

    /// Former ones too.
    QList<LinkKey> keys() const;
    std::optional<QString> holderOf(const LinkKey& key) const { return whose(&StoredPhone::key, key); }
    /// A phone that has lost its chair is remembered, so that it can be told why.
    std::optional<QString> formerHolderOf(const LinkKey& key) const {
        return whose(&StoredPhone::formerKey, key);
    }

    /// The person will play on a phone, whether or not they have one yet.
    void expect(const QString& person);
    /// The person plays at the screen again.
    void release(const QString& person);
    /// The phone with this key is now the person's, in place of any other. `earlierKey` is the one that it
    /// had.
    void give(const QString& person, const LinkKey& key, const std::optional<LinkKey>& earlierKey);

signals:
    void changed();
    /// `takenFrom` is whoever had this phone until now, if that was somebody else.
    void joined(const QString& person, const QString& takenFrom);

private:
    std::optional<QString> whose(QString StoredPhone::* which, const LinkKey& key) const;
    void followPeople();
    void set(const QString& person, const StoredPhone& phone);

    Settings& m_settings;
    QMap<QString, StoredPhone> m_phones;
};

} // namespace gavestan
