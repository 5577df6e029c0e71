#pragma once

#include "ui/phone/chairs.h"

namespace gavestan {

/// What goes on behind the join dialog: whose code shows, and when the dialog has done its job. The server
/// listens from when it is made.
class JoinSheet : public QObject {
    Q_OBJECT

public:
    /// With no visit by then, something is in the way.
    static constexpr ServerClock::Time patience{20'000};

    /// With no `chair`, it begins at the first that lacks its phone.
    JoinSheet(Chairs& chairs, std::optional<Seat> chair);

    Chairs& chairs() const { return m_chairs; }
    /// A bot's chair is among them only while somebody can take it.
    Seats shownChairs() const;
    Seat chair() const { return m_chair; }
    Player player() const { return m_chairs.players()[m_chair]; }
    ChairState state() const { return m_chairs.stateOf(m_chair); }
    Presence presence() const { return phones().presenceOf(player().id); }
    /// Empty for a bot, for a phone that is connected, and while nothing listens.
    const QUrl& link() const { return m_link; }
    bool hasWaitedInVain() const { return m_hasWaitedInVain; }

    void select(Seat chair);
    /// In place of the phone that is connected.
    void inviteAnotherPhone();
    void close();

signals:
    void changed();
    /// The phones that it was opened for are all there, or are no longer needed.
    void allIn();

private:
    Phones& phones() const { return m_chairs.phones(); }
    void welcome(const QString& person);
    void moveOn();
    void watchTheNetwork();
    void refresh();

    Chairs& m_chairs;
    Seat m_chair{};
    QUrl m_link;
    bool m_wantsAnotherPhone = false;
    /// Until somebody picks another chair, it is only there for those who are awaited.
    bool m_closesWhenAllIn = false;
    /// Empty once a phone has come.
    std::optional<ServerClock::Time> m_waitingSince;
    bool m_hasWaitedInVain = false;
    bool m_isClosed = false;
};

} // namespace gavestan
