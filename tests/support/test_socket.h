#pragma once

#include <QJsonObject>
#include <QTcpSocket>
#include <QUrl>

#include <functional>

namespace gavestan::test {

/// Runs the event loop until then, without sleeping. It throws if that never comes.
void runUntil(const std::function<bool()>& isDone);

/// A client of the server in this same process, which says exactly what it is told to.
class TestSocket {
public:
    explicit TestSocket(const QUrl& home);

    void say(const QByteArray& bytes);
    /// As our page would ask. With a body, it is a POST.
    void ask(const QByteArray& target, const std::optional<QByteArray>& body = {});

    bool isOpen() const { return m_socket.state() == QAbstractSocket::ConnectedState; }
    /// Takes in no more than the system insists on.
    void stopReading();

    // Each of these waits for what it gives.
    int status();
    QByteArray wholeResponse();
    QByteArray body();
    QByteArray nextEvent();

private:
    const QByteArray& received();

    QByteArray m_authority;
    QTcpSocket m_socket;
    QByteArray m_received;
};

} // namespace gavestan::test
