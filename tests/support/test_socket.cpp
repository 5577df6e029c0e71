#include "tests/support/test_socket.h"

#include <QCoreApplication>
#include <QNetworkProxy>
#include <QTimer>

#include <stdexcept>

namespace gavestan::test {

void runUntil(const std::function<bool()>& isDone) {
    QTimer patience;
    patience.setSingleShot(true);
    patience.start(std::chrono::minutes(1));
    while (!isDone()) {
        if (!patience.isActive()) {
            throw std::runtime_error("the server never answered");
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

TestSocket::TestSocket(const QUrl& home) : m_authority(home.authority().toLatin1()) {
    const QHostAddress address(home.host());
    if (!address.isLoopback()) {
        throw std::runtime_error("the server is not listening on loopback");
    }
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.connectToHost(address, static_cast<quint16>(home.port()));
    runUntil([this] { return isOpen() || m_socket.state() == QAbstractSocket::UnconnectedState; });
}

void TestSocket::say(const QByteArray& bytes) {
    m_socket.write(bytes);
    m_socket.flush();
}

void TestSocket::ask(const QByteArray& target, const std::optional<QByteArray>& body) {
    const QByteArray head = target + " HTTP/1.1\r\nHost: " + m_authority + "\r\n";
    say(body ? "POST " + head + "Origin: http://" + m_authority +
                   "\r\nContent-Length: " + QByteArray::number(body->size()) + "\r\n\r\n" + *body
             : "GET " + head + "\r\n");
}

void TestSocket::stopReading() {
    m_socket.setReadBufferSize(1);
    m_socket.setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, 4096);
}

int TestSocket::status() {
    runUntil([this] { return received().contains("\r\n") || !isOpen(); });
    return received().split(' ').value(1).toInt();
}

QByteArray TestSocket::wholeResponse() {
    m_socket.setReadBufferSize(0);
    runUntil([this] {
        received();
        return !isOpen();
    });
    return received();
}

QByteArray TestSocket::body() {
    const QByteArray whole = wholeResponse();
    return whole.mid(whole.indexOf("\r\n\r\n") + 4);
}

QByteArray TestSocket::nextEvent() {
    runUntil([this] { return received().contains("\n\n") || !isOpen(); });
    const qsizetype start = m_received.indexOf("data: ") + 6;
    const qsizetype end = m_received.indexOf("\n\n");
    QByteArray event = m_received.mid(start, end - start);
    m_received.remove(0, end + 2);
    return event;
}

const QByteArray& TestSocket::received() {
    return m_socket.bytesAvailable() > 0 ? m_received += m_socket.readAll() : m_received;
}

} // namespace gavestan::test
