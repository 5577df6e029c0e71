#pragma once

#include <QNetworkInterface>

// Which of this computer's addresses a phone in the same home can reach.
namespace gavestan {

/// One address of a network interface, as the system describes it.
struct InterfaceAddress {
    /// As people see it: `wlan0`, `Wi-Fi`, `vEthernet (WSL)`.
    QString name;
    QHostAddress address;
    int prefixLength = 24;
    QNetworkInterface::InterfaceType type = QNetworkInterface::Ethernet;
    QNetworkInterface::InterfaceFlags flags = QNetworkInterface::IsUp | QNetworkInterface::IsRunning;
};

struct Network {
    QString name;
    QHostAddress address;
    /// A tunnel, such as a VPN's. It is used only if somebody chooses it.
    bool isVirtual = false;

    bool operator==(const Network&) const = default;
};

/// Whether the internet has no route to it.
bool isPrivate(const QHostAddress& address);

/// The private IPv4 addresses that are up, with the likeliest to be the home's first. `defaultRoute` is the
/// one that leads to the internet, and is null if none does.
QList<Network> networksAmong(QList<InterfaceAddress> addresses, const QHostAddress& defaultRoute);
QList<Network> thisComputersNetworks();

} // namespace gavestan
