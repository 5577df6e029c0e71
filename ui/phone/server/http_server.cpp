#include "ui/phone/server/http_server.h"

#include "ui/phone/server/server_limits.h"

#include <QNetworkProxy>

namespace gavestan::http {

Server::Server(const ServerClock& clock) : m_clock(clock) {
    m_server.setProxy(QNetworkProxy::NoProxy);
    // Queued, so that Qt stops accepting after a few, and a flood leaves the table its turn.
    connect(&m_server, &QTcpServer::newConnection, this, &Server::accept, Qt::QueuedConnection);
}

bool Server::listen(const Endpoint& endpoint) {
    return m_server.listen(endpoint.address, endpoint.port);
}

void Server::close() {
    m_server.close();
    for (Connection* connection : connections()) {
        connection->finish();
        connection->drop();
    }
}

std::optional<Endpoint> Server::endpoint() const {
    if (!m_server.isListening()) {
        return std::nullopt;
    }
    return Endpoint{m_server.serverAddress(), m_server.serverPort()};
}

void Server::accept() {
    while (m_server.hasPendingConnections()) {
        makeRoom();
        auto* connection = new Connection(m_server.nextPendingConnection(), m_clock, this);
        connect(connection, &Connection::requested, this,
                [this, connection](const Request& request) { emit requested(connection, request); });
    }
}

/// Drops the oldest socket of the address that has the most. Refusing newcomers would let idle sockets lock
/// everybody out.
void Server::makeRoom() {
    QList<Connection*> unfinished = connections();
    unfinished.removeIf([](const Connection* connection) { return !connection->isUnfinished(); });
    if (unfinished.size() < limit::unfinishedSockets) {
        return;
    }
    QHash<QHostAddress, int> counts;
    for (const Connection* connection : std::as_const(unfinished)) {
        ++counts[connection->peer()];
    }
    const auto crowd = [&](const Connection* connection) { return counts.value(connection->peer()); };
    (*std::ranges::max_element(unfinished, {}, crowd))->drop();
}

} // namespace gavestan::http
