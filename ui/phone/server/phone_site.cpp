#include "ui/phone/server/phone_site.h"

#include "ui/phone/server/page_files.h"
#include "ui/phone/server/server_limits.h"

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

PhoneSite::PhoneSite(const PhoneHolders& holders, Invitations& invitations, PictureStreams& streams,
                     const ServerClock& clock, MessageTaker take)
    : m_holders(holders),
      m_invitations(invitations),
      m_streams(streams),
      m_take(std::move(take)),
      m_requests(clock, limit::requestsInASecond, std::chrono::seconds(1)),
      m_failedJoins(clock, limit::failedJoinsInAMinute, std::chrono::minutes(1)) {}

PhoneSite::Answer PhoneSite::answer(const http::Request& request, const QUrl& home) {
    const bool isOurs = isOurName(request.host, home) && isFromOurPage(request);
    const bool isAMessage = isOurs && request.method == http::Method::Post && request.path == "/say";
    const auto message =
        isAMessage ? m_streams.receive(request.body, m_holders.keys() + m_invitations.keys()) : std::nullopt;
    // A phone has an allowance of its own, which neither a neighbour at its address nor a recording can use
    // up.
    const QString party = message ? QString(toText(message->caller.key)) : request.peer.toString();
    if (m_requests.isSpent(party)) {
        // The page is small, and without it a browser has nothing that would ask again.
        http::Response refusal = isOurs && request.path == "/" ? pageFiles().value("/") : http::Response();
        refusal.status = Status::TooManyRequests;
        return refusal;
    }
    m_requests.spend(party);
    if (!isOurs || isAMessage) {
        return http::Response{message ? m_take(*message) : Status::Forbidden};
    }
    switch (request.method) {
    case http::Method::Get: return get(request);
    case http::Method::Post: return post(request);
    case http::Method::Other: break;
    }
    return http::Response{Status::MethodNotAllowed};
}

PhoneSite::Answer PhoneSite::get(const http::Request& request) {
    if (request.path == "/events") {
        return Subscription();
    }
    if (request.path == "/") {
        emit visited();
    }
    return pageFiles().value(request.path, {Status::NotFound});
}

http::Response PhoneSite::post(const http::Request& request) {
    if (request.path != "/join") {
        return {Status::NotFound};
    }
    const QString address = request.peer.toString();
    if (m_failedJoins.isSpent(address)) {
        return {Status::TooManyRequests};
    }
    if (const std::optional<QByteArray> answer = m_invitations.exchangeKeys(request.body)) {
        return {.type = "text/plain", .body = *answer};
    }
    m_failedJoins.spend(address);
    return {Status::Gone};
}

} // namespace gavestan
