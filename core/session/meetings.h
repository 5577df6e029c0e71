#pragma once

#include "core/game/standings.h"
#include "core/session/player.h"

#include <QHash>

namespace gavestan {

/// How often a person has finished ahead of a rival, behind them, and level with them.
struct HeadToHead {
    int ahead = 0;
    int behind = 0;
    int tied = 0;

    void count(const Standing& own, const Standing& rival) {
        ahead += own.rank < rival.rank ? 1 : 0;
        behind += own.rank > rival.rank ? 1 : 0;
        tied += own.rank == rival.rank ? 1 : 0;
    }
    int games() const { return ahead + behind + tied; }
};

/// Each person's record against each character.
class Meetings {
public:
    void count(const Players& players, const Standings& standings);
    HeadToHead between(const Player& person, Character character) const {
        return m_byPerson.value(person.id)[numberOf(character)];
    }

private:
    QHash<QString, PerCharacter<HeadToHead>> m_byPerson;
};

} // namespace gavestan
