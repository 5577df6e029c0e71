#pragma once

#include "ui/phone/server/connection.h"
#include "ui/phone/server/seal.h"

#include <QJsonObject>
#include <QPointer>

#include <functional>
#include <set>

namespace gavestan {

/// The phone at the other end of a stream.
struct Caller {
    LinkKey key{};
    /// The key that it had before it opened a code.
    std::optional<LinkKey> earlierKey{};
};

/// The sealed links. Each begins as a stream with a random name, which a phone claims with its key. It is
/// then sent its whole picture whenever that has changed, and at every heartbeat, so that a page which hears
/// nothing knows that its link is dead. See docs/phone-server.md.
class PictureStreams : public QObject {
    Q_OBJECT

public:
    /// A picture with `isStranger` is a stream's last.
    using Painter = std::function<QJsonObject(const Caller& caller)>;

    struct Message {
        Caller caller;
        QJsonObject content;
    };

    static constexpr ServerClock::Time heartbeat{2000};
    /// Every picture is padded to this, so that its length tells nothing.
    static constexpr qsizetype pictureBytes = 20'480;

    PictureStreams(const ServerClock& clock, Painter paint);

    void open(http::Connection& connection);
    /// Empty unless it is sealed with one of the keys, names an open stream that is no other key's, and has
    /// not come before. The first message claims its stream.
    std::optional<Message> receive(const QByteArray& sealed, const QList<LinkKey>& keys);

    /// However often it is called, the pictures are made once, when control is back in the event loop.
    void refreshSoon();
    void refresh();

private:
    struct Stream {
        QPointer<http::Connection> connection;
        QString name;
        std::optional<Caller> caller{};
        /// The phone's own random name for it, by which it knows that a picture is no recording.
        QString challenge{};
        qint64 picturesSent = 0;
        /// The counts of the latest messages, which can overtake each other.
        std::set<qint64> counts{0};
        QByteArray lastSent{};
    };

    void claim(Stream& stream, const LinkKey& key, const QJsonObject& first);
    void forgetClosed();

    Painter m_paint;
    /// Oldest first.
    QList<Stream> m_streams;
    bool m_isRefreshDue = false;
};

} // namespace gavestan
