#include "ui/phone/server/listener.h"

namespace gavestan {

void Listener::listen() {
    const auto before = std::tuple(m_networks, m_address, url());
    m_networks = m_fixed ? QList<Network>() : m_findNetworks();
    if (std::exchange(m_address, bestAddress()) != m_address) {
        m_server.close();
    }
    if (m_address && !m_server.endpoint()) {
        listenAt(*m_address);
    }
    m_clock.start();
    if (!std::exchange(m_hasFailed, url().isEmpty()) && url().isEmpty()) {
        emit failed(
            m_address
                ? QStringLiteral("Cannot listen at %1: %2.").arg(m_address->toString(), m_server.whyNot())
                : QStringLiteral("This computer is on no home network. See --listen."));
    }
    if (std::tuple(m_networks, m_address, url()) != before) {
        emit changed();
    }
}

void Listener::stop() {
    m_server.close();
    m_clock.stop();
}

QUrl Listener::url() const {
    return m_server.endpoint() ? urlOf(*m_server.endpoint()) : QUrl();
}

std::optional<Network> Listener::nextNetwork() const {
    const auto current = std::ranges::find(m_networks, m_address, &Network::address);
    if (current == m_networks.end()) {
        return m_networks.isEmpty() ? std::nullopt : std::optional(m_networks.first());
    }
    if (m_networks.size() == 1) {
        return std::nullopt;
    }
    return m_networks[(current - m_networks.begin() + 1) % m_networks.size()];
}

void Listener::choose(const Network& network) {
    m_settings.setPhoneAddress(network.address.toString());
    listen();
}

std::optional<QHostAddress> Listener::bestAddress() const {
    if (m_fixed) {
        return m_fixed->address;
    }
    QHostAddress chosen(m_settings.phoneAddress());
    if (std::ranges::count(m_networks, chosen, &Network::address) > 0) {
        return chosen;
    }
    if (m_networks.isEmpty() || m_networks.first().isVirtual) {
        return std::nullopt;
    }
    return m_networks.first().address;
}

/// Another copy of the program may have the usual port.
void Listener::listenAt(const QHostAddress& address) {
    if (m_fixed && m_fixed->port) {
        m_server.listen({address, *m_fixed->port});
        return;
    }
    constexpr quint16 portsToTry = 10;
    quint16 port = usualPort;
    while (port < usualPort + portsToTry && !m_server.listen({address, port})) {
        ++port;
    }
}

QUrl urlOf(const http::Endpoint& endpoint) {
    constexpr int portThatBrowsersOmit = 80;
    QUrl url;
    url.setScheme("http");
    url.setHost(endpoint.address.toString());
    url.setPort(endpoint.port == portThatBrowsersOmit ? -1 : endpoint.port);
    url.setPath("/");
    return url;
}

} // namespace gavestan
