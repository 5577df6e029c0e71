#pragma once

#include "core/store/settings.h"
#include "ui/phone/server/http_server.h"
#include "ui/phone/server/networks.h"

#include <QUrl>

#include <functional>

namespace gavestan {

/// Decides where the server listens.
class Listener : public QObject {
    Q_OBJECT

public:
    using NetworkFinder = std::function<QList<Network>()>;

    /// A phone's browser keeps its key for one port, so this is tried first in every run.
    static constexpr quint16 usualPort = 24'680;

    /// An address that the command line has named.
    struct Fixed {
        QHostAddress address;
        std::optional<quint16> port{};
    };

    Listener(Settings& settings, ServerClock& clock)
        : m_settings(settings), m_clock(clock), m_server(clock) {}

    http::Server& server() { return m_server; }
    void fix(const std::optional<Fixed>& fixed) { m_fixed = fixed; }
    void findNetworksWith(NetworkFinder finder) { m_findNetworks = std::move(finder); }

    /// Listens at the best address that there is now, and moves there if it was elsewhere.
    void listen();
    void stop();

    /// Where the page is. Empty unless it is listening.
    QUrl url() const;
    /// The address that it should listen at, if there is one. It may have been refused.
    const std::optional<QHostAddress>& address() const { return m_address; }
    /// The next address to offer in place of that one. They come round in turn.
    std::optional<Network> nextNetwork() const;
    /// The choice is remembered.
    void choose(const Network& network);

signals:
    void changed();
    /// Given once each time that it comes to that, in English, for a terminal.
    void failed(const QString& why);

private:
    std::optional<QHostAddress> bestAddress() const;
    void listenAt(const QHostAddress& address);

    Settings& m_settings;
    ServerClock& m_clock;
    http::Server m_server;
    NetworkFinder m_findNetworks = thisComputersNetworks;
    std::optional<Fixed> m_fixed;
    QList<Network> m_networks;
    std::optional<QHostAddress> m_address;
    bool m_hasFailed = false;
};

QUrl urlOf(const http::Endpoint& endpoint);

} // namespace gavestan
