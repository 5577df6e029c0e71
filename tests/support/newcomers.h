#pragma once

#include "core/bots/recent_results.h"
#include "tests/support/many_games.h"
#include "tests/support/telltales.h"

namespace gavestan::test {

/// Newcomers who all play like `player` each have twenty games against characters that keep it close. This is
/// what they win of their last ten, as a part of a fair share.
inline Mean settledShare(const GameKind& kind, int seatCount, Bot player, int newcomers,
                         const WeatherChoice& weather = {}) {
    constexpr int gamesToSettle = 10;
    return meanOf(playMany(newcomers, [&](int newcomer) {
        Random random{static_cast<std::uint64_t>(newcomer)};
        PerCharacter<Character> cast = allCharacters;
        random.shuffle(std::span<Character>(cast));
        RecentResults form;
        double wins = 0;
        for (int game = 0; game < 2 * gamesToSettle; ++game) {
            std::vector<Bot> bots{player};
            for (int rival = 1; rival < seatCount; ++rival) {
                bots.emplace_back(Mind(Strength(rungFor(std::array{form})), cast.at(rival)));
            }
            const Standings standings = playedBy(kind, bots, random, weather).standings();
            form = form.after(standings, Seat{0}, seatCount);
            wins += game >= gamesToSettle ? shareOfTheWin(standings, Seat{0}) : 0;
        }
        return wins / gamesToSettle * seatCount;
    }));
}

} // namespace gavestan::test
