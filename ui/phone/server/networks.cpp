#include "ui/phone/server/networks.h"

#include <QNetworkProxy>
#include <QUdpSocket>

#include <algorithm>

namespace gavestan {
namespace {

bool isIn(const QHostAddress& address, const QString& subnet) {
    return address.isInSubnet(QHostAddress::parseSubnet(subnet));
}

/// Connecting a UDP socket sends nothing, but has the system choose the address that it would send from.
QHostAddress addressOfDefaultRoute() {
    constexpr quint16 discardPort = 9;
    QUdpSocket probe;
    probe.setProxy(QNetworkProxy::NoProxy);
    probe.connectToHost(QHostAddress("192.0.2.1"), discardPort); // kept for documentation, so it is nobody's
    return probe.localAddress();
}

bool isVirtual(const InterfaceAddress& entry) {
    constexpr int narrowestHomeNetwork = 29;
    return entry.flags.testFlag(QNetworkInterface::IsPointToPoint) ||
           entry.type == QNetworkInterface::Virtual || entry.type == QNetworkInterface::Ppp ||
           entry.prefixLength > narrowestHomeNetwork;
}

} // namespace

bool isPrivate(const QHostAddress& address) {
    return isIn(address, "10.0.0.0/8") || isIn(address, "172.16.0.0/12") || isIn(address, "192.168.0.0/16") ||
           address.isUniqueLocalUnicast() || address.isLoopback();
}

QList<Network> networksAmong(QList<InterfaceAddress> addresses, const QHostAddress& defaultRoute) {
    addresses.removeIf([](const InterfaceAddress& entry) {
        return !entry.flags.testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning) ||
               entry.address.protocol() != QAbstractSocket::IPv4Protocol || entry.address.isLoopback() ||
               !isPrivate(entry.address);
    });
    std::ranges::stable_sort(addresses, {}, [&](const InterfaceAddress& entry) {
        return std::tuple(isVirtual(entry), entry.address != defaultRoute,
                          entry.type != QNetworkInterface::Wifi, !isIn(entry.address, "192.168.0.0/16"));
    });
    QList<Network> networks;
    for (const InterfaceAddress& entry : std::as_const(addresses)) {
        networks.append({entry.name, entry.address, isVirtual(entry)});
    }
    return networks;
}

QList<Network> thisComputersNetworks() {
    QList<InterfaceAddress> addresses;
    for (const QNetworkInterface& adapter : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : adapter.addressEntries()) {
            addresses.append({adapter.humanReadableName(), entry.ip(), entry.prefixLength(), adapter.type(),
                              adapter.flags()});
        }
    }
    return networksAmong(addresses, addressOfDefaultRoute());
}

} // namespace gavestan
