// Measures the rules and the expert on one core. Run it through tests/tools/bots.

#include "core/bots/bot.h"
#include "core/game/played_game.h"
#include "core/game/registry.h"
#include "core/game/weather_choice.h"
#include "core/unexploded_cow/rules/rules.h"
#include "tests/support/both_rules.h"
#include "tests/support/side_games.h"

#include <chrono>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <string>

namespace gavestan {
namespace {

double millisecondsFor(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// As Linux reports it.
std::string peakMemory() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;) {
        if (int kibibytes = 0; word == "VmHWM:" && status >> kibibytes) {
            return std::to_string(kibibytes * 1024 / 1'000'000) + " MB";
        }
    }
    return "an unknown amount";
}

void measureFirstExactMove() {
    const GameKind& kind = *findGame("bandida");
    const PlayedGame game({&kind, kind.preset(Preset::Family, 2), 2, DealNumber{}});
    const double taken = millisecondsFor(
        [&] { decide(kind, *game.view(Viewpoint::of(*game.toMove())), Level::Expert, BotSeed{}, 0); });
    std::cout << "first exact move: " << taken << " ms (target 1000), " << peakMemory() << " (target 100)\n";
}

/// In millions a second.
double speedOfRandomPlay() {
    using Rules = unexploded_cow::UnexplodedCow;
    const Options options = Rules::preset(Preset::Family, 3);
    Random random{0};
    const auto shuffle = [&](std::span<Rules::Card> cards) { random.shuffle(cards); };
    std::int64_t moves = 0;
    const double taken = millisecondsFor([&] {
        for (int game = 0; game < 100'000; ++game) {
            for (auto state = Rules::start(options, {}, 3, Seat{}, shuffle, IgnoreEvents{}); !state.isOver;
                 ++moves) {
                const auto legal = Rules::legalMoves(state);
                Rules::apply(state, legal[random.quicklyBelow(legal.size())], shuffle, IgnoreEvents{});
            }
        }
    });
    return static_cast<double>(moves) / taken / 1000;
}

void measureRules() {
    std::array<double, 21> speeds{};
    std::ranges::generate(speeds, speedOfRandomPlay);
    std::ranges::sort(speeds);
    std::cout << "rules: " << speeds[speeds.size() / 2] << " million random moves a second (target 30), from "
              << speeds.front() << " to " << speeds.back() << '\n';
}

/// The first that is solved, after the first cow has been left, which leaves the most to solve.
void measureFirstExactMoveUnderWeather() {
    const GameKind& kind = *findGame("bandida");
    std::vector<double> times;
    for (std::uint32_t number = 0; number < 40; ++number) {
        const auto deal = static_cast<DealNumber>(number);
        PlayedGame game({.kind = &kind,
                         .options = kind.preset(Preset::Family, 2),
                         .seatCount = 2,
                         .deal = deal,
                         .week = shuffledWeek(deal)});
        std::ignore = game.play(game.view(Viewpoint::allCardsUp())->legal.back());
        times.push_back(millisecondsFor(
            [&] { decide(kind, *game.view(Viewpoint::of(*game.toMove())), Level::Expert, BotSeed{}, 0); }));
    }
    std::ranges::sort(times);
    std::cout << "first exact move under a week: median " << times[times.size() / 2] << " ms, slowest "
              << times.back() << " ms (target 1000), " << peakMemory() << " (target 100)\n";
}

void measureExpert(const GameKind& kind, Preset preset, int seatCount, const WeatherChoice& weather = {},
                   const Sides& sides = {}) {
    std::vector<double> times;
    for (std::uint32_t deal = 0; times.size() < 1500; ++deal) {
        Transcript opening{&kind, kind.preset(preset, seatCount), seatCount, static_cast<DealNumber>(deal)};
        opening.week = weather.weekFor(opening.deal);
        opening.sides = sides;
        PlayedGame game(opening);
        while (const auto seat = game.toMove()) {
            const auto view = game.view(Viewpoint::of(*seat));
            AnyMove move;
            times.push_back(millisecondsFor([&] {
                move = decide(kind, *view, Level::Expert, static_cast<BotSeed>(deal), game.moveCount(), {},
                              {sides.partnersOf(*seat)})
                           .move;
            }));
            if (game.play(move)) {
                throw std::logic_error("the expert chose an illegal move");
            }
        }
    }
    std::ranges::sort(times);
    std::cout << "expert, " << kind.facts().id << (preset == Preset::Family ? ", Family, " : ", Booklet, ")
              << seatCount << " seats" << (weather.isOn() ? ", a week" : "")
              << (sides.empty() ? "" : ", sides") << ": mean "
              << std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size())
              << " ms (target 15), 99th percentile " << times[times.size() * 99 / 100]
              << " ms (target 250)\n";
}

} // namespace
} // namespace gavestan

int main() try {
    using namespace gavestan;
    test::registerBothRules();
    std::cout << std::fixed << std::setprecision(1) << std::unitbuf;
    measureFirstExactMove();
    measureFirstExactMoveUnderWeather();
    measureRules();
    for (const GameKind* kind : allGames()) {
        for (int seats = kind->facts().fewestSeats; seats <= kind->facts().mostSeats; ++seats) {
            measureExpert(*kind, Preset::Family, seats);
            measureExpert(*kind, Preset::Family, seats, WeatherChoice::shuffled());
        }
        for (const auto [larger, smaller] : kind->facts().sideTables.sizes) {
            measureExpert(*kind, Preset::Family, larger + smaller, {}, test::sidesOf(larger, smaller));
        }
        measureExpert(*kind, Preset::Booklet, kind->facts().mostSeats);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
