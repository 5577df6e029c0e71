#pragma once

#include "ui/phone/server/connection.h"
#include "ui/phone/server/phone_holders.h"

#include <QJsonObject>
#include <QPointer>

#include <functional>

namespace gavestan {

/// Sends each phone its person's whole picture when that has changed, and again at every heartbeat. So
/// nothing ever needs replaying, and a page that hears nothing knows that its link is dead.
class PictureStreams : public QObject {
    Q_OBJECT

public:
    using Painter = std::function<QJsonObject(const QString& person)>;

    static constexpr ServerClock::Time heartbeat{2000};

    PictureStreams(const PhoneHolders& holders, const ServerClock& clock, Painter paint);

    void add(http::Connection& connection, const QByteArray& token);
    /// However often it is called, the pictures are made once, when control is back in the event loop.
    void refreshSoon();
    void refresh();

private:
    struct Stream {
        QPointer<http::Connection> connection;
        QByteArray token;
        QByteArray lastSent{};
    };

    void forgetClosed();

    const PhoneHolders& m_holders;
    Painter m_paint;
    /// Oldest first.
    QList<Stream> m_streams;
    bool m_isRefreshDue = false;
};

} // namespace gavestan
