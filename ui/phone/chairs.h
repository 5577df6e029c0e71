#pragma once

#include "core/session/player.h"
#include "ui/phone/server/phones.h"

namespace gavestan {

/// Where a chair stands, with its person and their phone.
enum class ChairState : std::uint8_t {
    Animal,
    AtTheScreen,
    /// It waits for its person to scan their code.
    AwaitsAScan,
    /// It waits for a phone that is known, and that comes back by itself when it wakes.
    AwaitsItsPhone,
    OnAPhone,
    /// A bot plays for its person.
    StoodIn,
};

/// The chairs of one table, and every way in which one changes hands. A chair that is promised to a newcomer
/// stays so, whatever dialog is open, until their phone comes or they sit down at the screen.
class Chairs : public QObject {
    Q_OBJECT

public:
    /// What a game does with a chair whose player changes. Its id is new if somebody else has taken it.
    using Change = std::function<void(Seat, const Player&)>;

    /// For a table that is only being set.
    Chairs(Phones& phones, std::function<Players()> seated);
    /// For a game. With no `change`, each chair stays with its player.
    Chairs(Phones& phones, std::function<Players()> seated, Change change);
    ~Chairs() override;
    Q_DISABLE_COPY_MOVE(Chairs)

    Phones& phones() const { return m_phones; }
    bool isInAGame() const { return !m_isGameOver; }
    bool canChangeHands() const { return m_change && isInAGame(); }
    /// The promises end with the game.
    void setGameOver(bool isOver);

    /// With each newcomer in the chair that is promised to them.
    Players players() const;
    ChairState stateOf(Seat chair) const;
    /// The chairs that wait for a phone.
    Seats awaited() const;

    /// They must have no other chair here. If their phone is connected, the chair is theirs at once.
    void promise(Seat chair, const Person& newcomer);
    void giveToTheScreen(Seat chair);
    void toggleStandIn(Seat chair);

signals:
    void changed();

private:
    struct Promise {
        Player newcomer;
        /// They came to play on a phone only for this chair.
        bool isNewToPhones = false;
    };

    void seat(Seat chair, std::optional<Strength> bot);
    void seatThoseWhoHaveCome();
    void cancelPromise(Seat chair);

    Phones& m_phones;
    std::function<Players()> m_seated;
    Change m_change;
    PerSeat<std::optional<Promise>> m_promises;
    bool m_isGameOver = false;
};

} // namespace gavestan
