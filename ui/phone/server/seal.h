#pragma once

#include <QByteArray>

#include <array>
#include <optional>

// All of the link's cryptography, which is libsodium's. `ui/phone/page/seal.js` is its twin.
namespace gavestan {

using LinkKey = std::array<unsigned char, 32>;

/// 128 random bits, in hexadecimal.
QByteArray randomText();

/// A fresh nonce and `crypto_secretbox` of the message, in Base64.
QByteArray seal(const QByteArray& message, const LinkKey& key);
/// Empty unless it was sealed with this key, and has not been changed.
std::optional<QByteArray> unseal(const QByteArray& sealed, const LinkKey& key);

/// It seals the two public keys of a join, and nothing else.
LinkKey keyOfCode(const QByteArray& code);

QByteArray toText(const LinkKey& key);
std::optional<LinkKey> keyFromText(const QByteArray& text);

/// One side of an exchange of fresh X25519 keys.
class KeyPair {
public:
    KeyPair();

    const LinkKey& publicKey() const { return m_public; }
    /// Empty for a public key that would make it guessable.
    std::optional<LinkKey> sharedWith(const LinkKey& theirs) const;

private:
    LinkKey m_public{};
    LinkKey m_secret{};
};

} // namespace gavestan
