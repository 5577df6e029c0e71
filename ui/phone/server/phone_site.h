#pragma once

#include "ui/phone/server/allowance.h"
#include "ui/phone/server/http.h"
#include "ui/phone/server/invitations.h"
#include "ui/phone/server/phone_holders.h"
#include "ui/phone/server/picture_streams.h"

#include <QUrl>

#include <variant>

namespace gavestan {

/// The routes, and who may take them.
class PhoneSite : public QObject {
    Q_OBJECT

public:
    /// The request is to be answered with a stream.
    struct Subscription {};
    using Answer = std::variant<http::Response, Subscription>;
    /// It is given only what is sealed and fresh.
    using MessageTaker = std::function<http::Status(const PictureStreams::Message& message)>;

    PhoneSite(const PhoneHolders& holders, Invitations& invitations, PictureStreams& streams,
              const ServerClock& clock, MessageTaker take);

    /// `home` is where the server listens.
    Answer answer(const http::Request& request, const QUrl& home);

signals:
    /// A browser has fetched the page, so the network lets phones through.
    void visited();

private:
    Answer get(const http::Request& request);
    http::Response post(const http::Request& request);

    const PhoneHolders& m_holders;
    Invitations& m_invitations;
    PictureStreams& m_streams;
    MessageTaker m_take;
    Allowance m_requests;
    Allowance m_failedJoins;
};

} // namespace gavestan
