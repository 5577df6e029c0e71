#include "tests/support/test_main.h"
#include "ui/phone/server/networks.h"

#include <QTest>

namespace gavestan::test {

/// On made-up lists of interfaces, shaped as each system gives them.
class NetworksTest : public Suite {
    Q_OBJECT

    using Addresses = QList<InterfaceAddress>;

private slots:
    void theHomeNetworkComesFirst_data() {
        QTest::addColumn<Addresses>("addresses");
        QTest::addColumn<QString>("defaultRoute");
        QTest::addColumn<QString>("offered");
        using enum QNetworkInterface::InterfaceType;
        const auto at = [](const char* name, const char* address, auto... more) {
            return InterfaceAddress{name, QHostAddress(address), more...};
        };
        const auto tunnel = InterfaceAddress().flags | QNetworkInterface::IsPointToPoint;
        QTest::newRow("Linux with a VPN and containers")
            << Addresses{at("lo", "127.0.0.1", 8, Loopback), at("corp0", "10.8.0.2", 24, Unknown, tunnel),
                         at("docker0", "172.17.0.1", 16), at("wlp3s0", "192.168.1.20", 24, Wifi)}
            << "10.8.0.2" << "wlp3s0 docker0 (corp0)";
        QTest::newRow("Windows, where all is Ethernet")
            << Addresses{at("VirtualBox Host-Only Network", "192.168.56.1"),
                         at("vEthernet (WSL)", "172.20.0.1", 20), at("ProtonVPN", "10.2.0.2", 32),
                         at("Ethernet", "10.0.0.14")}
            << "10.0.0.14" << "Ethernet VirtualBox Host-Only Network vEthernet (WSL) (ProtonVPN)";
        QTest::newRow("a VPN with a name of its own")
            << Addresses{at("Office", "192.168.200.7", 32), at("Ethernet 2", "172.16.4.9")} << "192.168.200.7"
            << "Ethernet 2 (Office)";
        QTest::newRow("macOS with a cable too")
            << Addresses{at("utun3", "10.5.0.2", 24, Unknown, tunnel), at("en5", "192.168.7.2"),
                         at("en0", "10.0.1.5", 24, Wifi), at("bridge100", "192.168.64.1")}
            << "192.168.7.2" << "en5 en0 bridge100 (utun3)";
        QTest::newRow("a home with no internet")
            << Addresses{at("docker0", "172.17.0.1", 16), at("eth0", "192.168.1.9")} << "" << "eth0 docker0";
        QTest::newRow("nothing private")
            << Addresses{at("eth0", "203.0.113.9"), at("tailscale0", "100.101.102.103", 32),
                         at("eth1", "169.254.3.4", 16), at("eth2", "172.32.0.1"), at("eth0", "fd00::2", 64)}
            << "" << "";
        QTest::newRow("unplugged") << Addresses{at("eth0", "192.168.1.9", 24, Ethernet,
                                                   QNetworkInterface::IsUp)}
                                   << "" << "";
    }

    /// Those in brackets are never used unasked.
    void theHomeNetworkComesFirst() {
        QFETCH(const Addresses, addresses);
        QFETCH(const QString, defaultRoute);
        QFETCH(const QString, offered);
        QStringList names;
        for (const Network& network : networksAmong(addresses, QHostAddress(defaultRoute))) {
            names.append(network.isVirtual ? u'(' + network.name + u')' : network.name);
        }
        QCOMPARE(names.join(u' '), offered);
    }
};

GAVESTAN_SUITE(networks, NetworksTest)

} // namespace gavestan::test

#include "networks_test.moc"
