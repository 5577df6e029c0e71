#include "ui/phone/server/connection.h"

#include "ui/phone/server/server_limits.h"

namespace gavestan::http {
namespace {

/// All but the empty line that ends it. The reason after the status may be left out, and is.
QByteArray headOf(const Response& response) {
    QByteArray head = "HTTP/1.1 " + QByteArray::number(static_cast<int>(response.status)) + " \r\n" +
                      "Connection: close\r\n"
                      "Cache-Control: no-store\r\n"
                      "X-Content-Type-Options: nosniff\r\n"
                      "Cross-Origin-Resource-Policy: same-origin\r\n"
                      "Referrer-Policy: same-origin\r\n"
                      "Content-Security-Policy: " +
                      response.policy + "\r\n";
    if (!response.type.isEmpty()) {
        head += "Content-Type: " + response.type + "\r\n";
    }
    return head;
}

} // namespace

Connection::Connection(QTcpSocket* socket, const ServerClock& clock, QObject* parent)
    : QObject(parent),
      m_socket(socket),
      m_clock(clock),
      m_peer(socket->peerAddress()),
      m_phaseBegan(clock.now()) {
    socket->setParent(this);
    socket->setReadBufferSize(limit::headerBytes + limit::bodyBytes);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(socket, &QTcpSocket::readyRead, this, &Connection::read);
    connect(socket, &QTcpSocket::disconnected, this, &Connection::drop);
    connect(&clock, &ServerClock::ticked, this, &Connection::checkTime);
    // What came while the socket waited to be taken gives no second signal.
    QMetaObject::invokeMethod(this, &Connection::read, Qt::QueuedConnection);
}

void Connection::respond(const Response& response) {
    m_socket->write(headOf(response) + "Content-Length: " + QByteArray::number(response.body.size()) +
                    "\r\n\r\n" + response.body);
    finish();
}

void Connection::beginStream() {
    m_phase = Phase::Unclaimed;
    // Or the system would hold megabytes for a phone that has stopped reading.
    m_socket->setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, int{limit::unsentBytes / 2});
    m_socket->write(headOf({.type = eventStreamType}) + "\r\n");
}

void Connection::send(const QByteArray& line) {
    if (m_socket->bytesToWrite() + line.size() > limit::unsentBytes) {
        drop();
    } else {
        m_socket->write(eventOf(line));
        m_socket->flush(); // now, since the table may be about to paint
    }
}

void Connection::finish() {
    if (m_phase != Phase::Closed) {
        m_phase = Phase::Closing;
        m_phaseBegan = m_clock.now();
        m_socket->flush();
        m_socket->disconnectFromHost();
    }
}

void Connection::drop() {
    if (std::exchange(m_phase, Phase::Closed) != Phase::Closed) {
        m_socket->abort();
        deleteLater();
    }
}

void Connection::read() {
    if (m_socket->bytesAvailable() == 0) {
        return;
    }
    if (isStream()) { // a browser has no more to say
        drop();
    }
    if (m_phase != Phase::Reading) {
        return;
    }
    RequestReader::Outcome outcome = m_reader.read(m_socket->readAll());
    if (const Status* refusal = std::get_if<Status>(&outcome)) {
        respond({*refusal});
    } else if (Request* request = std::get_if<Request>(&outcome)) {
        request->peer = m_peer;
        emit requested(*request);
    }
}

void Connection::checkTime() {
    if (m_clock.now() - m_phaseBegan < limit::requestTime) {
        return;
    }
    if (m_phase == Phase::Reading) {
        respond({Status::RequestTimeout});
    } else if (isUnfinished()) {
        drop();
    }
}

} // namespace gavestan::http
