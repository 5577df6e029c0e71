#include "ui/phone/server/picture_streams.h"

#include "ui/phone/server/page_frame.h"
#include "ui/phone/server/server_limits.h"

namespace gavestan {

PictureStreams::PictureStreams(const PhoneHolders& holders, const ServerClock& clock, Painter paint)
    : m_holders(holders), m_paint(std::move(paint)) {
    connect(&clock, &ServerClock::ticked, this, [this, &clock] {
        if (clock.hasCompleted(heartbeat)) {
            for (Stream& stream : m_streams) {
                stream.lastSent.clear();
            }
            refresh();
        }
    });
}

void PictureStreams::add(http::Connection& connection, const QByteArray& token) {
    forgetClosed();
    if (std::ranges::count(m_streams, token, &Stream::token) >= limit::streamsOfAPhone) {
        std::ranges::find(m_streams, token, &Stream::token)->connection->drop();
    }
    connection.beginStream();
    m_streams.append({&connection, token});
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
        // Asked each time, since the chair may have gone to another phone.
        const std::optional<QString> person = m_holders.holderOf(stream.token);
        const QByteArray line = lineOf(person ? m_paint(*person) : strangersPicture());
        if (std::exchange(stream.lastSent, line) != line) {
            stream.connection->send(line);
        }
        if (!person) {
            stream.connection->finish();
        }
    }
}

void PictureStreams::forgetClosed() {
    m_streams.removeIf(
        [](const Stream& stream) { return stream.connection.isNull() || !stream.connection->isStream(); });
}

} // namespace gavestan
