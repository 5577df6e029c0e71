#include "ui/phone/server/picture_streams.h"

#include "ui/phone/server/page_frame.h"
#include "ui/phone/server/server_limits.h"

#include <QJsonDocument>

namespace gavestan {
namespace {

/// Notes the count, unless it has come before or is too old to tell.
bool isFresh(qint64 count, std::set<qint64>& latest) {
    constexpr std::size_t remembered = 32;
    if (count < *latest.begin() || !latest.insert(count).second) {
        return false;
    }
    if (latest.size() > remembered) {
        latest.erase(latest.begin());
    }
    return true;
}

QByteArray padded(const QByteArray& json) {
    constexpr qsizetype block = PictureStreams::pictureBytes;
    return json.leftJustified((json.size() + block - 1) / block * block, ' ');
}

} // namespace

PictureStreams::PictureStreams(const ServerClock& clock, Painter paint) : m_paint(std::move(paint)) {
    connect(&clock, &ServerClock::ticked, this, [this, &clock] {
        if (clock.hasCompleted(heartbeat)) {
            for (Stream& stream : m_streams) {
                stream.lastSent.clear();
            }
            refresh();
        }
    });
}

void PictureStreams::open(http::Connection& connection) {
    forgetClosed();
    const Stream& stream = m_streams.emplaceBack(Stream{&connection, randomText()});
    QJsonObject greeting = strangersPicture();
    greeting.insert("stream", stream.name);
    connection.beginStream();
    connection.send(lineOf(greeting));
}

std::optional<PictureStreams::Message> PictureStreams::receive(const QByteArray& sealed,
                                                               const QList<LinkKey>& keys) {
    forgetClosed();
    for (const LinkKey& key : keys) {
        const QJsonObject content =
            QJsonDocument::fromJson(unseal(sealed, key).value_or(QByteArray())).object();
        const auto stream = std::ranges::find(m_streams, content["stream"].toString(), &Stream::name);
        if (stream == m_streams.end() || (stream->caller && stream->caller->key != key) ||
            !isFresh(content["count"].toInteger(), stream->counts)) {
            continue;
        }
        if (!stream->caller) {
            claim(*stream, key, content);
        }
        return Message{*stream->caller, content};
    }
    return std::nullopt;
}

void PictureStreams::claim(Stream& stream, const LinkKey& key, const QJsonObject& first) {
    const auto isTheSamePhones = [&](const Stream& other) {
        return other.caller && other.caller->key == key;
    };
    if (std::ranges::count_if(m_streams, isTheSamePhones) >= limit::streamsOfAPhone) {
        std::ranges::find_if(m_streams, isTheSamePhones)->connection->drop();
    }
    stream.caller = {key, keyFromText(first["earlierKey"].toString().toLatin1())};
    stream.challenge = first["challenge"].toString();
    stream.connection->keepOpen();
    refreshSoon();
}

void PictureStreams::refreshSoon() {
    if (!m_streams.isEmpty() && !std::exchange(m_isRefreshDue, true)) {
        QMetaObject::invokeMethod(this, &PictureStreams::refresh, Qt::QueuedConnection);
    }
}

void PictureStreams::refresh() {
    m_isRefreshDue = false;
    forgetClosed();
    for (Stream& stream : m_streams) {
        if (!stream.caller) {
            continue;
        }
        const QJsonObject picture = m_paint(*stream.caller);
        if (const QByteArray line = lineOf(picture); std::exchange(stream.lastSent, line) != line) {
            const QJsonObject message{
                {"challenge", stream.challenge}, {"count", ++stream.picturesSent}, {"picture", picture}};
            stream.connection->send(seal(padded(lineOf(message)), stream.caller->key));
        }
        if (picture.contains("isStranger")) {
            stream.connection->finish();
        }
    }
}

void PictureStreams::forgetClosed() {
    m_streams.removeIf(
        [](const Stream& stream) { return stream.connection.isNull() || !stream.connection->isStream(); });
}

} // namespace gavestan
