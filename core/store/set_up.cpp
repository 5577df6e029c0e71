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
    const bool hadNoRoom = peopleCount() > m_game->facts().sideTables.largestSide();
    const bool isAnother = std::exchange(m_game, &game) != &game;
    resize(m_seatCount);
    if (isAnother && !sides().empty() && (hadNoRoom || !canBePlayed())) {
        playInSides(true);
    }
}

void SetUp::setSeatCount(int count) {
    const Sides before = sides();
    const bool wereApart = arePeopleApart();
    resize(count);
    if (!before.empty() && m_seatCount > before.size()) {
        m_sides[seatAt(m_seatCount - 1)] =
            before.sizeOf(Side::First) < before.sizeOf(Side::Second) ? Side::First : Side::Second;
    }
    if (!before.empty() && (!wereApart || !canBePlayed())) {
        gatherPeople();
    }
}

void SetUp::resize(int count) {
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

void SetUp::welcome(Seat chair, const Person& person) {
    const bool wereApart = arePeopleApart();
    seat(chair, person);
    if (!wereApart && arePeopleApart()) {
        gatherPeople();
    }
    if (!wereApart && arePeopleApart()) { // their side needs more chairs
        playInSides(true);
    }
}

void SetUp::seatOnly(const QList<Person>& company) {
    const auto before = m_chairs;
    QList<Person> standing = company;
    for (const Seat chair : allSeats(mostSeats)) {
        const auto isSitter = [&](const Person& person) {
            return numberOf(chair) < m_seatCount && m_chairs[chair] && m_chairs[chair]->id == person.id;
        };
        if (standing.removeIf(isSitter) == 0) {
            m_chairs[chair].reset();
        }
    }
    resize(std::max(m_seatCount, static_cast<int>(company.size())));
    for (const Seat chair : allSeats(m_seatCount)) {
        if (!m_chairs[chair] && !standing.isEmpty()) {
            m_chairs[chair] = standing.takeFirst();
        }
    }
    if (m_chairs != before && !sides().empty()) {
        playInSides(true);
    }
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
            if (m_isInSides) {
                std::swap(m_sides[seatAt(last)], m_sides[other]);
            }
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

Sides SetUp::sides() const {
    Sides sides;
    for (const Seat chair :
         allSeats(m_isInSides && !m_game->facts().sideTables.sizes.empty() ? m_seatCount : 0)) {
        sides.push_back(m_sides[chair]);
    }
    return sides;
}

void SetUp::playInSides(bool inSides) {
    m_isInSides = inSides;
    const std::span<const SideSizes> tables = m_game->facts().sideTables.sizes;
    if (!inSides) {
        m_sides = {};
    }
    if (!inSides || tables.empty()) {
        return;
    }
    const int people = peopleCount();
    const SideSizes best = std::ranges::min(tables, {}, [people](SideSizes sizes) {
        const int seats = sizes.larger + sizes.smaller;
        return std::tuple(seats < people, sizes.larger < people, sizes.larger != sizes.smaller, seats);
    });
    resize(best.larger + best.smaller);
    gatherPeople();
}

void SetUp::setSides(const Sides& sides) {
    m_isInSides = sides.size() == m_seatCount;
    m_sides = {};
    for (const Seat chair : allSeats(m_isInSides ? m_seatCount : 0)) {
        m_sides[chair] = sides[chair];
    }
}

void SetUp::alternateSides() {
    const Sides now = sides();
    if (now.empty()) {
        return;
    }
    const Side opens = now.sizeOf(now[Seat{0}]) < now.sizeOf(otherThan(now[Seat{0}]))
                           ? otherThan(now[Seat{0}])
                           : now[Seat{0}];
    std::array waiting{now.seatsOn(opens), now.seatsOn(otherThan(opens))};
    // Four against two sit as two pairs, with a rival between them.
    const int run = waiting[1].size() > 1 ? waiting[0].size() / waiting[1].size() : 1;
    Seats order;
    while (order.size() < m_seatCount) {
        Seats& next = waiting[0].empty() || (order.size() % (run + 1) == run && !waiting[1].empty())
                          ? waiting[1]
                          : waiting[0];
        order.push_back(next.takeFirst());
    }
    reorder(order);
}

bool SetUp::allowsSeatCount(int count) const {
    const auto fills = [count](SideSizes sizes) { return sizes.larger + sizes.smaller == count; };
    return sides().empty() ? m_game->facts().seats(count)
                           : std::ranges::any_of(m_game->facts().sideTables.sizes, fills);
}

int SetUp::peopleCount() const {
    return static_cast<int>(std::ranges::count_if(
        allSeats(m_seatCount), [this](Seat chair) { return m_chairs[chair].has_value(); }));
}

bool SetUp::arePeopleApart() const {
    return std::ranges::all_of(bothSides, [this](Side side) {
        return std::ranges::any_of(sides().seatsOn(side),
                                   [this](Seat chair) { return m_chairs[chair].has_value(); });
    });
}

/// They take the larger side, as far as it has room, and animals make up the numbers.
void SetUp::gatherPeople() {
    const int people = peopleCount();
    const SideSizes sizes = std::ranges::min(m_game->facts().sideTables.sizes, {}, [&](SideSizes each) {
        return std::tuple(each.larger + each.smaller != m_seatCount, each.larger < people, each.larger);
    });
    Seats peopleFirst = allSeats(m_seatCount);
    std::ranges::stable_partition(peopleFirst, [this](Seat chair) { return m_chairs[chair].has_value(); });
    for (int place = 0; place < m_seatCount; ++place) {
        m_sides[peopleFirst[place]] = place < sizes.larger ? Side::First : Side::Second;
    }
    reorder(peopleFirst);
    alternateSides();
}

void SetUp::reorder(const Seats& order) {
    const SetUp before = *this;
    for (const Seat chair : allSeats(order.size())) {
        const Seat from = order[numberOf(chair)];
        m_chairs[chair] = before.m_chairs[from];
        m_strengths[chair] = before.m_strengths[from];
        m_characters[chair] = before.m_characters[from];
        m_sides[chair] = before.m_sides[from];
    }
}

} // namespace gavestan
