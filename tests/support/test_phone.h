#pragma once

#include "tests/support/test_socket.h"
#include "ui/phone/server/seal.h"

#include <memory>

namespace gavestan::test {

/// A phone that speaks to the server as the page does.
class TestPhone {
public:
    /// The page's limit on requests is the server's to test, so this is called when one is refused for it.
    explicit TestPhone(std::function<void()> letASecondPass) : m_letASecondPass(std::move(letASecondPass)) {}

    /// Exchanges keys for the code in the link, and gives the status. The new key is used from then on.
    int exchangeKeys(const QUrl& link);
    /// The same, and then it listens, which is what takes the chair.
    int join(const QUrl& link);
    /// Opens a stream in place of the one before, and claims it. It gives the status.
    int listen(const QUrl& home);
    /// The next one on its stream. For a stranger, it is the greeting.
    QJsonObject picture();
    /// With no tap, it only says that it is there. It listens anew if its stream has gone.
    int say(const QUrl& home, const std::optional<QJsonObject>& tap = {});
    /// The next message of its stream, without sending it.
    QByteArray sealed(QJsonObject content = {});

    const LinkKey& key() const { return m_key; }
    /// Goes back to the key from before the last code.
    void withdrawOffer() { m_key = *std::exchange(m_earlierKey, std::nullopt); }
    TestSocket& stream() const { return *m_stream; }
    std::unique_ptr<TestSocket> takeStream() { return std::move(m_stream); }
    /// Of the last picture, as it crossed the network.
    qsizetype lastLength() const { return m_lastLength; }

private:
    std::unique_ptr<TestSocket> ask(const QUrl& home, const QByteArray& route,
                                    const std::function<std::optional<QByteArray>()>& body) const;

    std::function<void()> m_letASecondPass;
    LinkKey m_key{};
    std::optional<LinkKey> m_earlierKey;
    std::unique_ptr<TestSocket> m_stream;
    QJsonObject m_greeting;
    bool m_isClaimed = false;
    qint64 m_count = 0;
    qsizetype m_lastLength = 0;
};

} // namespace gavestan::test
