#pragma once

#include "core/bots/arena.h"
#include "core/bots/recent_results.h"
#include "tests/support/many_games.h"

namespace gavestan::test {

/// Seated turn about, as far as they go.
inline Sides sidesOf(int first, int second) {
    Sides sides;
    for (int place = 0; place < std::max(first, second); ++place) {
        if (place < first) {
            sides.push_back(Side::First);
        }
        if (place < second) {
            sides.push_back(Side::Second);
        }
    }
    return sides;
}

/// Each table of the game, with the first side as the larger and then as the smaller.
inline std::vector<Sides> everySideTable(const GameKind& kind) {
    std::vector<Sides> tables;
    for (const auto [larger, smaller] : kind.facts().sideTables.sizes) {
        tables.push_back(sidesOf(larger, smaller));
        if (larger != smaller) {
            tables.push_back(sidesOf(smaller, larger));
        }
    }
    return tables;
}

inline Arena arenaOfSides(const GameKind& kind, const Sides& sides, Bot first, Bot second, int games) {
    Arena arena{.kind = &kind,
                .options = kind.preset(Preset::Family, sides.size()),
                .bots = {},
                .games = games,
                .threads = 2,
                .sides = sides};
    for (const Seat seat : allSeats(sides.size())) {
        arena.bots.push_back(sides[seat] == Side::First ? first : second);
    }
    return arena;
}

/// Families of stand-ins for `random`, `easy` and `medium` each play twenty games on the first side, against
/// animals that keep it close. This is their share of the last ten.
inline Mean settledShareOfAFamily(const GameKind& kind, const Sides& sides, int families) {
    constexpr int gamesToSettle = 10;
    return meanOf(playMany(families, [&](int family) {
        const std::array<Bot, 3> standIns{Yardstick::Random, Level::Easy, Level::Medium};
        Random random{static_cast<std::uint64_t>(family)};
        RecentResults form;
        double wins = 0;
        for (int number = 0; number < 2 * gamesToSettle; ++number) {
            PlayedGame game({.kind = &kind,
                             .options = kind.preset(Preset::Family, sides.size()),
                             .seatCount = sides.size(),
                             .deal = static_cast<DealNumber>(random.below(highestDeal)),
                             .sides = sides});
            const Strength strength(rungFor(std::array{form}));
            const auto seed = static_cast<BotSeed>(random.below(highestDeal));
            while (const auto seat = game.toMove()) {
                const Seats party = sides.partyOf(*seat);
                const bool isAnimal = sides[*seat] == Side::Second;
                const auto member =
                    static_cast<std::size_t>(family + (std::ranges::find(party, *seat) - party.begin()));
                const Bot bot = isAnimal ? Mind(strength, allCharacters.at(member % allCharacters.size()))
                                         : standIns.at(member % standIns.size());
                const Seats allies = isAnimal && followsAPlan(strength) ? sides.partnersOf(*seat) : Seats();
                std::ignore = game.play(
                    decide(kind, *game.view(Viewpoint::of(*seat)), bot, seed, game.moveCount(), {}, {allies})
                        .move);
            }
            form = form.after(game.standings(), Seat{0}, sides.size());
            wins += number >= gamesToSettle ? shareOfTheWin(game.standings(), Seat{0}) : 0;
        }
        return wins / gamesToSettle;
    }));
}

} // namespace gavestan::test
