#pragma once

#include "core/game/viewpoint.h"
#include "core/store/preferences.h"
#include "ui/present/table_facing.h"
#include "ui/words/player_wording.h"

#include <optional>

namespace gavestan {

/// Who is at the screen, and so which cards it may show. When several people share a game with secrets, it
/// shows nobody's until the next of them has asked for their own. Partners keep no secrets from each other.
class HotSeat {
public:
    /// The cards of the chairs that are on phones never show on this screen.
    HotSeat(Players players, const Seats& onPhones, bool hasSecrets, Sharing sharing);

    /// For when a chair has changed hands, or a setting has changed.
    void change(Players players, const Seats& onPhones, Sharing sharing);

    Viewpoint viewpoint() const;
    TableFacing facing() const;
    Sharing sharing() const { return m_sharing; }
    const Seats& onPhones() const { return m_onPhones; }
    /// Those who make their own moves at this screen.
    Seats peopleHere() const { return without(m_players.people(), m_onPhones); }
    /// Whether people could learn each other's cards from what the screen says or does.
    bool keepsSecrets() const;

    /// It is this person's turn. True if the table has to be laid anew, with their cards in front.
    bool bringToTheFront(Seat person);
    /// Their turn is over. True if their cards go back to their mat.
    bool putBack();
    /// Whether people at this screen hide their hands from one another.
    bool hasRivalsHere() const;
    bool needsHandoverTo(Seat person) const {
        return keepsSecrets() && !(m_holder && m_players.sides().areTogether(*m_holder, person));
    }
    void handTo(Seat person) { m_holder = person; }
    /// The others may look again. True if that hides a hand.
    bool release();
    /// Whether the screen stays with its holder after their move, for a partner who may be asked next.
    bool isHeldByASide() const { return m_holder && !m_players.sides().empty(); }

private:
    Seats chairsHere() const { return without(m_players.peoplesChairs(), m_onPhones); }
    bool isShared() const { return m_hasSecrets && peopleHere().size() > 1; }
    bool showsOpenHands() const;

    Players m_players;
    Seats m_onPhones;
    bool m_hasSecrets;
    Sharing m_sharing;
    Seat m_bottom{};
    std::optional<Seat> m_inFront;
    /// Who has the screen to themselves.
    std::optional<Seat> m_holder;
};

} // namespace gavestan
