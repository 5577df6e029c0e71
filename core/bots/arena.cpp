#include "core/bots/arena.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <mutex>
#include <stdexcept>
#include <system_error>

namespace gavestan {
namespace {

/// Divisible by any number of winners. Whole numbers add up alike in any order, and so on any threads.
constexpr int wholeWin = 60;

struct Tally {
    std::int64_t sum = 0;
    std::int64_t sumOfSquares = 0;
};

std::size_t botInChair(const Arena& arena, int game, Seat seat) {
    const int count = static_cast<int>(arena.bots.size());
    return static_cast<std::size_t>((numberOf(seat) + count - game % count) % count);
}

ArenaGame playArenaGame(const Arena& arena, int number) {
    Random random{arena.seed, static_cast<std::uint64_t>(number)};
    const auto deal = static_cast<DealNumber>(random.below(highestDeal + 1));
    const auto botSeed = static_cast<BotSeed>(static_cast<std::uint32_t>(random.next()));
    const int seatCount = static_cast<int>(arena.bots.size());

    Transcript opening{arena.kind, arena.options, seatCount, deal};
    opening.week = arena.weather.weekFor(deal);
    std::vector<Bot> chairs;

    for (const Seat seat : allSeats(seatCount)) {
        const std::size_t bot = botInChair(arena, number, seat);
        chairs.push_back(arena.bots[bot]);

        opening.headStart[seat] = arena.headStart[static_cast<Seat>(bot)];
        if (!arena.sides.empty()) {
            opening.sides.push_back(arena.sides[static_cast<Seat>(bot)]);
        }
    }
    ArenaGame game{number, chairs, botSeed, PlayedGame(opening)};
    while (const auto seat = game.played.toMove()) {
        const auto view = game.played.view(Viewpoint::of(*seat));
        const Bot bot = game.chairs[static_cast<std::size_t>(*seat)];
        const Peers peers = peersOf(*seat, opening.sides, chairs);
        if (game.played.play(
                decide(*arena.kind, *view, bot, botSeed, game.played.moveCount(), {}, peers).move)) {
            throw std::logic_error("a bot chose an illegal move");
        }
    }
    return game;
}

ArenaResult summarise(const std::vector<Tally>& tallies, int games, std::int64_t moves) {
    ArenaResult result{{}, {}, moves};
    const double count = games;
    for (const Tally& tally : tallies) {
        const double mean = static_cast<double>(tally.sum) / wholeWin / count;
        const double meanSquare = static_cast<double>(tally.sumOfSquares) / (wholeWin * wholeWin) / count;
        result.wins.push_back(mean);
        result.ci95.push_back(1.96 * std::sqrt(std::max(0.0, meanSquare - mean * mean) / count));
    }
    return result;
}

} // namespace

ArenaResult runArena(const Arena& arena, const std::function<void(const ArenaGame&)>& onGame) {
    std::vector<Tally> tallies(arena.bots.size());
    std::int64_t moves = 0;
    std::atomic<std::int64_t> nextGame = 0;
    std::mutex reporting;

    const auto report = [&](const ArenaGame& game) {
        const Seats won = inFirstPlace(game.played.standings());
        const std::int64_t share = wholeWin / partiesInFirstPlace(game.played.standings());
        const std::scoped_lock lock(reporting);
        for (const Seat seat : won) {
            Tally& tally = tallies[botInChair(arena, game.number, seat)];
            tally.sum += share;
            tally.sumOfSquares += share * share;
        }
        moves += static_cast<std::int64_t>(game.played.moveCount());
        if (onGame) {
            onGame(game);
        }
    };
    const auto work = [&] {
        try {
            for (std::int64_t number = nextGame++; number < arena.games; number = nextGame++) {
                report(playArenaGame(arena, static_cast<int>(number)));
            }
        } catch (...) {
            nextGame = arena.games;
            throw;
        }
    };

    std::vector<std::future<void>> workers(static_cast<std::size_t>(std::min(arena.threads, arena.games)));
    try {
        std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    } catch (const std::system_error& error) {
        nextGame = arena.games;
        throw std::system_error(error.code(), "The threads cannot be started");
    }
    std::ranges::for_each(workers, &std::future<void>::get);
    return summarise(tallies, arena.games, moves);
}

} // namespace gavestan
