#include "ui/phone/server/invitations.h"

#include "ui/phone/server/server_limits.h"

namespace gavestan {

QByteArray Invitations::codeFor(const QString& person) {
    if (!m_invitations.contains(person)) {
        m_invitations.insert(person, {randomText()});
    }
    return m_invitations.value(person).code;
}

std::optional<QByteArray> Invitations::exchangeKeys(const QByteArray& request) {
    for (Invitation& invitation : m_invitations) {
        const LinkKey voucher = keyOfCode(invitation.code);
        const std::optional<LinkKey> theirs = keyFromText(unseal(request, voucher).value_or(QByteArray()));
        if (!theirs) {
            continue;
        }
        QList<Exchange>& exchanges = invitation.exchanges;
        if (const auto earlier = std::ranges::find(exchanges, theirs, &Exchange::theirs);
            earlier != exchanges.end()) {
            return earlier->answer;
        }
        const KeyPair ours;
        const std::optional<LinkKey> shared = ours.sharedWith(*theirs);
        if (shared && exchanges.size() < limit::exchangesOfACode) {
            const QByteArray answer = seal(toText(ours.publicKey()) + ' ' + toText(*theirs), voucher);
            return exchanges.emplaceBack(Exchange{*theirs, *shared, answer}).answer;
        }
    }
    return std::nullopt;
}

QList<LinkKey> Invitations::keys() const {
    QList<LinkKey> keys;
    for (const Invitation& invitation : m_invitations) {
        for (const Exchange& exchange : invitation.exchanges) {
            if (!exchange.isDeclined) {
                keys.append(exchange.shared);
            }
        }
    }
    return keys;
}

std::optional<QString> Invitations::invitedWith(const LinkKey& key) const {
    for (auto invitation = m_invitations.begin(); invitation != m_invitations.end(); ++invitation) {
        const auto exchange = std::ranges::find(invitation->exchanges, key, &Exchange::shared);
        if (exchange != invitation->exchanges.end() && !exchange->isDeclined) {
            return invitation.key();
        }
    }
    return std::nullopt;
}

void Invitations::decline(const LinkKey& key) {
    for (Invitation& invitation : m_invitations) {
        for (Exchange& exchange : invitation.exchanges) {
            exchange.isDeclined = exchange.isDeclined || exchange.shared == key;
        }
    }
}

} // namespace gavestan
