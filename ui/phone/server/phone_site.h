#pragma once

#include "ui/phone/server/allowance.h"
#include "ui/phone/server/http.h"
#include "ui/phone/server/phone_holders.h"
#include "ui/phone/server/tap.h"

#include <QUrl>

#include <functional>
#include <variant>

namespace gavestan {

/// The routes, and who may take them. It knows no sockets.
class PhoneSite : public QObject {
    Q_OBJECT

public:
    /// The request is to be answered with this phone's pictures.
    struct Subscription {
        QByteArray token;
    };
    using Answer = std::variant<http::Response, Subscription>;
    /// False if the tap is refused.
    using TapTaker = std::function<bool(const QString& person, const Tap& tap)>;

    PhoneSite(PhoneHolders& holders, const ServerClock& clock, TapTaker takeTap);

    /// `home` is where the server listens.
    Answer answer(const http::Request& request, const QUrl& home);

signals:
    /// A browser has fetched the page, so the network lets phones through.
    void visited();
    void heard(const QString& person);

private:
    Answer get(const http::Request& request, const std::optional<QString>& holder);
    http::Status post(const http::Request& request, const std::optional<QString>& holder);
    http::Status join(const http::Request& request);

    PhoneHolders& m_holders;
    TapTaker m_takeTap;
    Allowance m_requests;
    Allowance m_failedJoins;
};

} // namespace gavestan
