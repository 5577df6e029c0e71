#pragma once

#include "ui/phone/server/request_reader.h"
#include "ui/phone/server/server_clock.h"

#include <QTcpSocket>

namespace gavestan::http {

/// One socket, for one request. It ends with a response, or stays open as a stream of events, and deletes
/// itself when it has closed.
class Connection : public QObject {
    Q_OBJECT

public:
    /// It takes the socket over.
    Connection(QTcpSocket* socket, const ServerClock& clock, QObject* parent);

    const QHostAddress& peer() const { return m_peer; }
    bool isStream() const { return m_phase == Phase::Unclaimed || m_phase == Phase::Streaming; }
    bool isUnfinished() const { return m_phase != Phase::Streaming && m_phase != Phase::Closed; }

    void respond(const Response& response);
    /// Until it is kept open, it has only the time and the room of an unfinished request.
    void beginStream();
    void keepOpen() { m_phase = Phase::Streaming; }
    /// A stream whose reader has fallen too far behind is dropped.
    void send(const QByteArray& line);
    /// Closes once all that was sent has gone out.
    void finish();
    void drop();

signals:
    void requested(const gavestan::http::Request& request);

private:
    enum class Phase : std::uint8_t { Reading, Unclaimed, Streaming, Closing, Closed };

    void read();
    void checkTime();

    QTcpSocket* m_socket;
    const ServerClock& m_clock;
    QHostAddress m_peer;
    RequestReader m_reader;
    Phase m_phase = Phase::Reading;
    ServerClock::Time m_phaseBegan;
};

} // namespace gavestan::http
