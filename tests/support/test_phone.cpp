#include "tests/support/test_phone.h"

#include <QJsonDocument>

namespace gavestan::test {

int TestPhone::exchangeKeys(const QUrl& link) {
    const KeyPair ours;
    const LinkKey voucher = keyOfCode(link.fragment().toLatin1());
    const auto socket = ask(link, "/join", [&] { return seal(toText(ours.publicKey()), voucher); });
    if (const auto answer = unseal(socket->body(), voucher)) {
        m_earlierKey = std::exchange(m_key, *ours.sharedWith(*keyFromText(answer->split(' ').first())));
    }
    return socket->status();
}

int TestPhone::join(const QUrl& link) {
    const int status = exchangeKeys(link);
    return status == 200 ? listen(link) : status;
}

int TestPhone::listen(const QUrl& home) {
    m_stream = ask(home, "/events", [] { return std::nullopt; });
    m_greeting = QJsonDocument::fromJson(m_stream->nextEvent()).object();
    const int status = ask(home, "/say", [this] { return sealed(); })->status();
    m_isClaimed = status == 204;
    return status;
}

QJsonObject TestPhone::picture() {
    if (!m_isClaimed) {
        return m_greeting;
    }
    const QByteArray event = m_stream->nextEvent();
    m_lastLength = event.size();
    return QJsonDocument::fromJson(unseal(event, m_key).value_or(QByteArray()))["picture"].toObject();
}

int TestPhone::say(const QUrl& home, const std::optional<QJsonObject>& tap) {
    const auto send = [&] {
        return ask(home, "/say", [&] { return sealed(tap ? QJsonObject{{"tap", *tap}} : QJsonObject()); })
            ->status();
    };
    const int status = send();
    return status == 403 && listen(home) == 204 ? send() : status;
}

QByteArray TestPhone::sealed(QJsonObject content) {
    content.insert("stream", m_greeting.value("stream"));
    content.insert("count", ++m_count);
    if (m_earlierKey) {
        content.insert("earlierKey", QString(toText(*m_earlierKey)));
    }
    return seal(QJsonDocument(content).toJson(QJsonDocument::Compact), m_key);
}

std::unique_ptr<TestSocket> TestPhone::ask(const QUrl& home, const QByteArray& route,
                                           const std::function<std::optional<QByteArray>()>& body) const {
    const auto askOnce = [&] {
        auto socket = std::make_unique<TestSocket>(home);
        socket->ask(route, body());
        return socket;
    };
    if (auto socket = askOnce(); socket->status() != 429) {
        return socket;
    }
    m_letASecondPass();
    return askOnce();
}

} // namespace gavestan::test
