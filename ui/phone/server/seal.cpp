#include "ui/phone/server/seal.h"

#include <algorithm>
#include <sodium.h>

namespace gavestan {
namespace {

constexpr qsizetype nonceBytes = crypto_secretbox_NONCEBYTES;
constexpr qsizetype tagBytes = crypto_secretbox_MACBYTES;

void startSodium() {
    static const bool hasStarted = sodium_init() >= 0;
    if (!hasStarted) {
        qFatal("libsodium cannot start.");
    }
}

const unsigned char* bytesIn(const QByteArray& array) {
    return reinterpret_cast<const unsigned char*>(array.constData());
}

unsigned char* roomIn(QByteArray& array) {
    return reinterpret_cast<unsigned char*>(array.data());
}

QByteArray randomBytes(qsizetype count) {
    startSodium();
    QByteArray bytes(count, '\0');
    randombytes_buf(bytes.data(), bytes.size());
    return bytes;
}

} // namespace

QByteArray randomText() {
    return randomBytes(16).toHex();
}

QByteArray seal(const QByteArray& message, const LinkKey& key) {
    const QByteArray nonce = randomBytes(nonceBytes);
    QByteArray box(message.size() + tagBytes, '\0');
    crypto_secretbox_easy(roomIn(box), bytesIn(message), message.size(), bytesIn(nonce), key.data());
    return (nonce + box).toBase64();
}

std::optional<QByteArray> unseal(const QByteArray& sealed, const LinkKey& key) {
    startSodium();
    const QByteArray nonceAndBox = QByteArray::fromBase64(sealed, QByteArray::AbortOnBase64DecodingErrors);
    if (nonceAndBox.size() < nonceBytes + tagBytes) {
        return std::nullopt;
    }
    const QByteArray box = nonceAndBox.sliced(nonceBytes);
    QByteArray message(box.size() - tagBytes, '\0');
    const int failure = crypto_secretbox_open_easy(roomIn(message), bytesIn(box), box.size(),
                                                   bytesIn(nonceAndBox), key.data());
    return failure == 0 ? std::optional(message) : std::nullopt;
}

LinkKey keyOfCode(const QByteArray& code) {
    std::array<unsigned char, crypto_hash_sha512_BYTES> digest{};
    crypto_hash_sha512(digest.data(), bytesIn(code), code.size());
    LinkKey key{};
    std::copy_n(digest.begin(), key.size(), key.begin());
    return key;
}

QByteArray toText(const LinkKey& key) {
    return QByteArrayView(key).toByteArray().toBase64();
}

std::optional<LinkKey> keyFromText(const QByteArray& text) {
    const QByteArray bytes = QByteArray::fromBase64(text, QByteArray::AbortOnBase64DecodingErrors);
    LinkKey key{};
    if (bytes.size() != std::ssize(key)) {
        return std::nullopt;
    }
    std::copy_n(bytesIn(bytes), key.size(), key.begin());
    return key;
}

KeyPair::KeyPair() {
    startSodium();
    crypto_box_keypair(m_public.data(), m_secret.data());
}

std::optional<LinkKey> KeyPair::sharedWith(const LinkKey& theirs) const {
    LinkKey shared{};
    const int failure = crypto_box_beforenm(shared.data(), theirs.data(), m_secret.data());
    return failure == 0 ? std::optional(shared) : std::nullopt;
}

} // namespace gavestan
