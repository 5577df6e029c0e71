#pragma once

#include "core/session/player.h"
#include "ui/phone/server/phones.h"

#include <functional>

namespace gavestan {

/// What goes on behind the join dialog: whose code shows, and what becomes of their chair. The server listens
/// from when it is made, and its codes work until it is closed.
class JoinSheet : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Seat, const Player&)>;

    struct Table {
        Players players;
        /// With none, it is the first that lacks its phone.
        std::optional<Seat> chair{};
        /// Set during a game, when bots and people can also change places.
        Change change{};
    };

    /// With no visit by then, something is in the way.
    static constexpr ServerClock::Time patience{20'000};

    JoinSheet(Phones& phones, Table table);

    /// As it stands now, for opening the sheet again.
    Table table() const { return {m_table.players, m_chair, m_table.change}; }
    const Players& players() const { return m_table.players; }
    bool isInAGame() const { return m_table.change != nullptr; }
    Seats chairs() const { return isInAGame() ? allSeats(players().seatCount()) : players().peoplesChairs(); }
    Presence presenceIn(Seat chair) const { return m_phones.presenceOf(players()[chair].id); }

    Seat chair() const { return m_chair; }
    const Player& player() const { return players()[m_chair]; }
    /// Empty for a bot, for a phone that has joined, and while nothing listens.
    const QUrl& link() const { return m_link; }
    bool hasWaitedInVain() const { return m_hasWaitedInVain; }

    void select(Seat chair);
    /// In place of the phone that has joined.
    void inviteAnotherPhone();
    /// The chair is a bot's, and goes to this person as soon as they have somewhere to play.
    void reserveFor(const Person& person);
    void giveToTheScreen();
    void toggleStandIn();
    void close();

signals:
    void changed();
    /// The phones that it was opened for are all there, or are no longer needed.
    void allIn();

private:
    Seats awaited() const;
    void setBot(Seat chair, std::optional<Strength> bot);
    void welcome(const QString& person);
    void moveOn();
    void watchTheNetwork();
    void refresh();

    Phones& m_phones;
    Table m_table;
    Seat m_chair{};
    QUrl m_link;
    bool m_wantsAnotherPhone = false;
    /// Until somebody picks a chair, it is only there for those who are awaited.
    bool m_closesWhenAllIn = false;
    /// Empty once a phone has come.
    std::optional<ServerClock::Time> m_waitingSince;
    bool m_hasWaitedInVain = false;
    bool m_isClosed = false;
};

} // namespace gavestan
