#include "ui/phone/server/networks.h"

#include <algorithm>

namespace gavestan {
namespace {

bool isIn(const QHostAddress& address, const QString& subnet) {
    return address.isInSubnet(QHostAddress::parseSubnet(subnet));
}

/// Most of these call themselves Ethernet, so only the name gives them away.
bool hasVirtualName(const QString& name) {
    static const QStringList beginnings{"tun", "tap",    "utun", "wg",     "ppp",   "ipsec",
                                        "zt",  "docker", "br-",  "veth",   "virbr", "vmnet",
                                        "lxc", "lxd",    "cni",  "podman", "bridge"};
    static const QStringList parts{"vpn",  "wireguard", "wintun", "tailscale", "zerotier", "nordlynx", "warp",
                                   "vbox", "virtual",   "vmware", "hyper-v",   "outline",  "-tun"};
    const QString lower = name.toLower();
    return std::ranges::any_of(beginnings, [&](const QString& start) { return lower.startsWith(start); }) ||
           std::ranges::any_of(parts, [&](const QString& part) { return lower.contains(part); });
}

bool isVirtual(const InterfaceAddress& entry) {
    constexpr int narrowestHomeNetwork = 29;
    return entry.flags.testFlag(QNetworkInterface::IsPointToPoint) ||
           entry.type == QNetworkInterface::Virtual || entry.type == QNetworkInterface::Ppp ||
           entry.prefixLength > narrowestHomeNetwork || hasVirtualName(entry.name);
}

} // namespace

bool isPrivate(const QHostAddress& address) {
    return isIn(address, "10.0.0.0/8") || isIn(address, "172.16.0.0/12") || isIn(address, "192.168.0.0/16") ||
           address.isUniqueLocalUnicast() || address.isLoopback();
}

QList<Network> networksAmong(QList<InterfaceAddress> addresses) {
    addresses.removeIf([](const InterfaceAddress& entry) {
        return !entry.flags.testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning) ||
               entry.address.protocol() != QAbstractSocket::IPv4Protocol || entry.address.isLoopback() ||
               !isPrivate(entry.address);
    });
    std::ranges::stable_sort(addresses, {}, [](const InterfaceAddress& entry) {
        return std::tuple(isVirtual(entry), entry.type != QNetworkInterface::Wifi,
                          !isIn(entry.address, "192.168.0.0/16"));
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
    return networksAmong(addresses);
}

} // namespace gavestan
