#pragma once

#include "ui/phone/server/connection.h"

#include <QTcpServer>

namespace gavestan::http {

struct Endpoint {
    QHostAddress address;
    /// 0 for any that is free.
    quint16 port = 0;

    bool operator==(const Endpoint&) const = default;
};

/// Takes connections on one address, and keeps their number within bounds.
class Server : public QObject {
    Q_OBJECT

public:
    explicit Server(const ServerClock& clock);

    bool listen(const Endpoint& endpoint);
    QString whyNot() const { return m_server.errorString(); }
    /// Streams are ended too.
    void close();
    /// Empty unless it is listening.
    std::optional<Endpoint> endpoint() const;

signals:
    /// The receiver must respond, or begin a stream.
    void requested(gavestan::http::Connection* connection, const gavestan::http::Request& request);

private:
    void accept();
    void makeRoom();
    QList<Connection*> connections() const { return findChildren<Connection*>(Qt::FindDirectChildrenOnly); }

    const ServerClock& m_clock;
    QTcpServer m_server;
};

} // namespace gavestan::http
