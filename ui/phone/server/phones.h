#pragma once

#include "core/game/seat.h"
#include "ui/phone/server/listener.h"
#include "ui/phone/server/phone_site.h"
#include "ui/phone/server/picture_streams.h"
#include "ui/present/phone_mark.h"

namespace gavestan {

/// A table that phones can play at.
class PhoneHost {
public:
    virtual ~PhoneHost() = default;

    /// Empty for somebody who has no chair there.
    virtual std::optional<QJsonObject> pictureFor(const QString& person) = 0;
    /// False if it is refused, and has changed nothing.
    virtual bool take(const QString& person, const Tap& tap) = 0;
};

/// The family's phones, for as long as the window is open. Nothing listens until its listener is told to.
class Phones : public QObject {
    Q_OBJECT

public:
    /// The page answers each heartbeat, so it has then missed two.
    static constexpr ServerClock::Time silenceOfAnAbsentPhone{6000};

    explicit Phones(Settings& settings);

    PhoneHolders& holders() { return m_holders; }
    Listener& listener() { return m_listener; }
    PhoneSite& site() { return m_site; }
    ServerClock& clock() { return m_clock; }

    Presence presenceOf(const QString& person) const;

    /// The link that gives the person's chair to whichever phone opens it. Empty unless it is listening.
    QUrl invite(Seat seat, const QString& person);
    /// The links stop working and, if nobody has a phone, the server stops.
    void withdrawInvitations();

    /// Null when no game is on the table.
    void setHost(PhoneHost* host);
    /// To be called whenever a picture may have changed.
    void refresh() { m_streams.refreshSoon(); }

signals:
    /// Somebody's presence has changed.
    void changed();
    void invited(gavestan::Seat seat, const QUrl& link);
    void visited();

private:
    void serve(http::Connection* connection, const http::Request& request);
    void hear(const QString& person);
    void noticeSilence();
    QJsonObject pictureFor(const QString& person) const;

    Settings& m_settings;
    ServerClock m_clock;
    PhoneHolders m_holders{m_settings};
    PhoneSite m_site;
    PictureStreams m_streams;
    Listener m_listener{m_settings, m_clock};
    PhoneHost* m_host = nullptr;
    /// Of the phones that are not away.
    QMap<QString, ServerClock::Time> m_lastHeard;
    QList<QUrl> m_invitations;
};

} // namespace gavestan
