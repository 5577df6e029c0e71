#include "core/session/meetings.h"

namespace gavestan {

void Meetings::count(const Players& players, const Standings& standings) {
    for (const Seat person : players.peoplesChairs()) {
        for (const Seat rival : without(allSeats(players.seatCount()), players.sides().partyOf(person))) {
            if (const std::optional<Character> character = players[rival].character) {
                m_byPerson[players[person].id][numberOf(*character)].count(standings[person],
                                                                           standings[rival]);
            }
        }
    }
}

} // namespace gavestan
