#pragma once

#include "ui/phone/server/seal.h"

#include <QMap>
#include <QString>

namespace gavestan {

/// The join codes. A code never crosses the network: it vouches for an exchange of fresh keys, and that
/// changes nothing until the new key is used.
class Invitations {
public:
    /// It stays the same until it is withdrawn.
    QByteArray codeFor(const QString& person);
    QStringList invited() const { return m_invitations.keys(); }
    void withdraw(const QString& person) { m_invitations.remove(person); }

    /// Takes a phone's public key, sealed with a code, and gives ours and then the phone's, sealed alike.
    /// Empty if it was sealed with none of the codes. The same request gets the same answer.
    std::optional<QByteArray> exchangeKeys(const QByteArray& request);

    /// The keys that have been exchanged, and not yet accepted.
    QList<LinkKey> keys() const;
    std::optional<QString> invitedWith(const LinkKey& key) const;
    void decline(const LinkKey& key);

private:
    struct Exchange {
        LinkKey theirs{};
        LinkKey shared{};
        QByteArray answer;
        bool isDeclined = false;
    };

    struct Invitation {
        QByteArray code;
        QList<Exchange> exchanges{};
    };

    QMap<QString, Invitation> m_invitations;
};

} // namespace gavestan
