#pragma once

#include "core/game/seat.h"
#include "core/session/player.h"
#include "ui/phone/server/listener.h"
#include "ui/phone/server/phone_site.h"
#include "ui/phone/server/picture_streams.h"
#include "ui/phone/server/tap.h"
#include "ui/room/attendance.h"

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

/// The family's phones, for as long as the window is open. It listens only while one is known or invited.
class Phones : public Attendance {
    Q_OBJECT

public:
    /// The page answers each heartbeat, so it has then missed two.
    static constexpr ServerClock::Time silenceOfAnAbsentPhone{6000};
    /// How long a code works after it was last shown, if its person has somewhere to play meanwhile.
    static constexpr ServerClock::Time lingeringOfACode{120'000};

    explicit Phones(Settings& settings);

    PhoneHolders& holders() { return m_holders; }
    Listener& listener() { return m_listener; }
    PhoneSite& site() { return m_site; }
    ServerClock& clock() { return m_clock; }

    /// Listens if there is a phone that may come back by itself.
    void listenForKnownPhones();
    Presence presenceOf(const QString& person) const override;

    /// The link that gives the person's chair to whichever phone opens it. Empty unless it is listening. It
    /// works until it is used, for as long as the person is away, and otherwise for `lingeringOfACode`.
    QUrl invite(Seat seat, const QString& person);
    /// Their code stops working at once.
    void withdrawInvitation(const QString& person);
    bool isInviting() const override { return m_isInviting; }
    void setInviting(bool isInviting);

    /// Null when no game is on the table.
    void setHost(PhoneHost* host);
    /// To be called whenever a picture may have changed.
    void refresh() { m_streams.refreshSoon(); }

signals:
    void invited(gavestan::Seat seat, const QUrl& link);
    void visited();

private:
    struct ShownCode {
        QUrl link;
        ServerClock::Time lastShown{};
    };

    void serve(http::Connection* connection, const http::Request& request);
    http::Status take(const PictureStreams::Message& message);
    void answerInvitation(const Caller& caller, const QString& invited, std::optional<Tap> tap);
    /// Whose phone it is, if that is somebody other than the person who is invited.
    std::optional<QString> otherHolderOf(const Caller& caller, const QString& invited) const;
    void hear(const QString& person);
    void noticeSilence();
    void expireCodes();
    Player playerWith(const QString& id) const;
    QJsonObject pictureFor(const Caller& caller) const;

    Settings& m_settings;
    ServerClock m_clock;
    PhoneHolders m_holders{m_settings};
    Invitations m_invitations;
    PictureStreams m_streams;
    PhoneSite m_site;
    Listener m_listener{m_settings, m_clock};
    PhoneHost* m_host = nullptr;
    /// Of the phones that are not away.
    QMap<QString, ServerClock::Time> m_lastHeard;
    /// By person.
    QMap<QString, ShownCode> m_shownCodes;
    bool m_isInviting = false;
};

} // namespace gavestan
