#include "core/store/set_up.h"

#include "core/game/registry.h"

namespace gavestan {

Options optionsOf(const GameKind& game, const RulesChoice& rules, int seatCount) {
    const Preset* preset = std::get_if<Preset>(&rules);
    return preset != nullptr ? game.preset(*preset, seatCount) : std::get<Options>(rules);
}

RulesChoice choiceOf(const GameKind& game, const Options& options, int seatCount) {
    for (const Preset preset : {Preset::Family, Preset::Booklet}) {
        if (game.preset(preset, seatCount) == options) {
            return preset;
        }
    }
    return options;
}

SetUp::SetUp() : m_game(allGames().front()) {
    for (const Seat chair : allSeats(mostSeats)) {
        m_characters[chair] = usualCharacterOf(chair);
    }
}

void SetUp::setGame(const GameKind& game) {
    m_game = &game;
    setSeatCount(m_seatCount);
}

void SetUp::setSeatCount(int count) {
    m_seatCount = std::clamp(count, m_game->facts().fewestSeats, m_game->facts().mostSeats);
    for (int removed = m_seatCount; removed < mostSeats; ++removed) {
        for (const Seat kept : allSeats(m_seatCount)) {
            if (!m_chairs[kept]) {
                std::swap(m_chairs[kept], m_chairs[seatAt(removed)]);
            }
        }
    }
}

void SetUp::seat(Seat chair, const std::optional<Person>& person) {
    for (const Seat other : allSeats(mostSeats)) {
        std::optional<Person>& occupant = m_chairs[other];
        if (person && occupant && occupant->id == person->id) {
            occupant.reset();
        }
    }
    m_chairs[chair] = person;
}

void SetUp::shuffleSeats(Random& random) {
    const SetUp before = *this;
    constexpr int enoughToFindAnotherOrder = 50;
    for (int tries = 0; tries < enoughToFindAnotherOrder && *this == before; ++tries) {
        for (int last = m_seatCount - 1; last > 0; --last) {
            const Seat other = seatAt(random.below(last + 1));
            std::swap(m_chairs[seatAt(last)], m_chairs[other]);
            std::swap(m_strengths[seatAt(last)], m_strengths[other]);
            std::swap(m_characters[seatAt(last)], m_characters[other]);
        }
    }
}

void SetUp::setCharacter(Seat chair, Character character) {
    for (const Seat other : allSeats(mostSeats)) {
        if (m_characters[other] == character) {
            std::swap(m_characters[other], m_characters[chair]);
            return;
        }
    }
}

void SetUp::refresh(const People& people) {
    for (const Seat chair : allSeats(mostSeats)) {
        if (m_chairs[chair]) {
            seat(chair, people.withId(m_chairs[chair]->id));
        }
    }
}

} // namespace gavestan
