#include "ui/phone/server/phone_site.h"

#include "ui/phone/server/page_files.h"
#include "ui/phone/server/page_frame.h"
#include "ui/phone/server/server_limits.h"

#include <QJsonDocument>

namespace gavestan {
namespace {

using http::Status;

/// A web page that has had its own name pointed at this computer still sends that name. The two names that
/// loopback may go by belong to nobody, and browsers hold `table.test` as insecure as a private address.
bool isOurName(const QByteArray& host, QUrl home) {
    QStringList names{home.host()};
    if (QHostAddress(home.host()).isLoopback()) {
        names << "localhost" << "table.test";
    }
    return std::ranges::any_of(names, [&](const QString& name) {
        home.setHost(name);
        return home.authority().toLatin1() == host;
    });
}

/// Browsers leave the origin out when a page fetches its own files, and never when it posts.
bool isFromOurPage(const http::Request& request) {
    return request.origin ? *request.origin == "http://" + request.host
                          : request.method != http::Method::Post;
}

} // namespace

PhoneSite::PhoneSite(PhoneHolders& holders, const ServerClock& clock, TapTaker takeTap)
    : m_holders(holders),
      m_takeTap(std::move(takeTap)),
      m_requests(clock, limit::requestsInASecond, std::chrono::seconds(1)),
      m_failedJoins(clock, limit::failedJoinsInAMinute, std::chrono::minutes(1)) {}

/// The query of a request is its phone's token.
PhoneSite::Answer PhoneSite::answer(const http::Request& request, const QUrl& home) {
    const std::optional<QString> holder = m_holders.holderOf(request.query);
    // A seated phone has an allowance of its own, which nobody at the same address can use up.
    const QString party = holder.value_or(request.peer.toString());
    if (m_requests.isSpent(party)) {
        return http::Response{Status::TooManyRequests};
    }
    m_requests.spend(party);
    if (!isOurName(request.host, home) || !isFromOurPage(request)) {
        return http::Response{Status::Forbidden};
    }
    if (holder) {
        emit heard(*holder);
    }
    switch (request.method) {
    case http::Method::Get: return get(request, holder);
    case http::Method::Post: return http::Response{post(request, holder)};
    case http::Method::Other: break;
    }
    return http::Response{Status::MethodNotAllowed};
}

PhoneSite::Answer PhoneSite::get(const http::Request& request, const std::optional<QString>& holder) {
    if (request.path == "/events" && holder) {
        return Subscription{request.query};
    }
    if (request.path == "/events") {
        return http::Response{.type = http::eventStreamType,
                              .body = http::eventOf(lineOf(strangersPicture()))};
    }
    if (request.path == "/") {
        emit visited();
    }
    return pageFiles().value(request.path, {Status::NotFound});
}

Status PhoneSite::post(const http::Request& request, const std::optional<QString>& holder) {
    if (request.path == "/join") {
        return join(request);
    }
    if (request.path != "/tap" && request.path != "/ping") {
        return Status::NotFound;
    }
    if (!holder) {
        return Status::Forbidden;
    }
    if (request.path == "/ping") {
        return Status::NoContent;
    }
    const std::optional<Tap> tap = tapFrom(QJsonDocument::fromJson(request.body).object());
    if (!tap) {
        return Status::BadRequest;
    }
    return m_takeTap(*holder, *tap) ? Status::NoContent : Status::Conflict;
}

Status PhoneSite::join(const http::Request& request) {
    const QString address = request.peer.toString();
    if (m_failedJoins.isSpent(address)) {
        return Status::TooManyRequests;
    }
    if (!PhoneHolders::isSecret(request.query) || !m_holders.join(request.body, request.query)) {
        m_failedJoins.spend(address);
        return Status::Gone;
    }
    return Status::NoContent;
}

} // namespace gavestan
