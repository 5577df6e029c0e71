// Measures the coach: how long a review takes, and how often its estimated chances come true.
// Run it through tests/tools/bots.

#include "core/bots/arena.h"
#include "core/coach/review.h"
#include "core/game/registry.h"
#include "tests/support/both_rules.h"
#include "tests/support/hinted_games.h"

#include <chrono>
#include <cmath>
#include <iomanip>
#include <iostream>

namespace gavestan {
namespace {

/// Forecasts sorted by the nearest tenth. It prints the mean of each, and how often they came true.
class Calibration {
public:
    void count(double forecast, double outcome) {
        Band& band = m_bands.at(static_cast<std::size_t>(std::lround(forecast * 10)));
        ++band.cases;
        band.forecast += forecast;
        band.outcome += outcome;
    }

    void print(std::string_view title) const {
        int cases = 0;
        double error = 0;
        std::cout << title << ':';
        for (const Band& band : m_bands) {
            if (band.cases > 0) {
                std::cout << "  " << 100 * band.forecast / band.cases
                          << "%: " << 100 * band.outcome / band.cases << "% of " << band.cases;
            }
        }
        for (const Band& band : m_bands) {
            cases += band.cases;
            error += std::abs(band.outcome - band.forecast);
        }
        std::cout << "  mean error " << 100 * error / std::max(1, cases) << " points\n";
    }

private:
    struct Band {
        int cases = 0;
        double forecast = 0;
        double outcome = 0;
    };

    std::array<Band, 11> m_bands{};
};

/// Seat 0 plays at `first`, and the others at `rest`.
PlayedGame botsGame(const GameKind& kind, int seatCount, std::uint32_t deal, Level first, Level rest) {
    PlayedGame game(
        {&kind, kind.preset(Preset::Family, seatCount), seatCount, static_cast<DealNumber>(deal)});
    while (const auto seat = game.toMove()) {
        const Level level = seat == Seat{0} ? first : rest;
        std::ignore = game.play(decide(kind, *game.view(Viewpoint::of(*seat)), level,
                                       static_cast<BotSeed>(deal), game.moveCount())
                                    .move);
    }
    return game;
}

/// Seat 0 stands in for a person who chooses card by card, which gives the most decisions to judge.
void timeReviews(const GameKind& kind) {
    std::vector<double> seconds;
    for (std::uint32_t deal = 0; deal < 41; ++deal) {
        const PlayedGame game = botsGame(kind, 4, deal, Level::Easy, Level::Medium);
        const Transcript transcript = game.transcript();
        std::vector<Answer> answers;
        for (std::size_t move = 0; move < game.moveCount(); ++move) {
            if (game.turns()[move].seat == Seat{0} && game.turns()[move].hadChoice) {
                answers.push_back({move, {transcript.moves[move]}});
            }
        }
        const auto start = std::chrono::steady_clock::now();
        review(transcript, answers, BotSeed{});
        seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(seconds);
    std::cout << "review, " << kind.facts().id << ", 4 seats: median " << 1000 * seconds[seconds.size() / 2]
              << " ms, slowest " << 1000 * seconds.back() << " ms (target 5000)\n";
}

/// Seat 0 is an expert. Among equals, hints are taken at every fifth move, since those of one game are much
/// alike.
void calibrate(const GameKind& kind, int fewestSeats, Level rivals, std::uint32_t games) {
    // The first deals of Unexploded Cow are those that its hints were fitted on.
    const std::uint32_t firstDeal = kind.facts().hasSecrets ? 1000 : 0;
    Calibration hints;
    Calibration chart;
    const auto sizes = static_cast<std::uint32_t>(kind.facts().mostSeats - fewestSeats + 1);
    for (std::uint32_t deal = firstDeal; deal < firstDeal + games; ++deal) {
        const int seatCount = fewestSeats + static_cast<int>(deal % sizes);
        const Transcript whole = botsGame(kind, seatCount, deal, Level::Expert, rivals).transcript();
        const std::vector<Review::Point> points = review(whole, {}, BotSeed{}).points;
        const Outlook& result = points.back().outlook;
        for (const Review::Point& point : std::span(points).first(points.size() - 1)) {
            for (const Seat seat : allSeats(seatCount)) {
                chart.count(point.outlook[seat], result[seat]);
            }
        }
        PlayedGame game(whole);
        for (const AnyMove move : whole.moves) {
            if (const Seat seat = *game.toMove();
                (game.moveCount() + deal / sizes) % 5 == 0 && rivals == Level::Expert) {
                if (const Advice advice =
                        advise(kind, *game.view(Viewpoint::of(seat)), BotSeed{}, game.moveCount());
                    !advice.isExact) {
                    hints.count(advice.best().toWin, result[seat]);
                }
            }
            std::ignore = game.play(move);
        }
    }
    std::cout << kind.facts().id << ", " << games << " games against " << botName(rivals) << " bots\n";
    if (rivals == Level::Expert) {
        hints.print("  hints");
    }
    chart.print("  chart");
}

/// On other deals than the corrections were fitted on.
void calibrateHints(const GameKind& kind) {
    const std::vector<std::vector<Strength>> everyKindOfRivals{
        {Level::Easy},
        {Level::Medium},
        {Level::Hard},
        {Strength(Rung{2}), Strength(newcomersRung), Level::Medium, Level::Hard}};
    for (const std::vector<Strength>& rivals : everyKindOfRivals) {
        Calibration all;
        for (const TableKind table : allTableKinds) {
            for (const test::Hinted& hint :
                 test::HintedGames{
                     .kind = &kind, .table = table, .rivals = rivals, .firstDeal = 100'000, .count = 400}
                     .hints()) {
                all.count(hint.toWin, hint.outcome);
            }
        }
        all.print(std::string(kind.facts().id) + " v " +
                  std::string(rivals.size() == 1 ? nameOf(rivals.front()) : "mixed"));
    }
}

/// One seat has clovers, among hard bots.
void calibrateClovers(const GameKind& kind, Clovers clovers) {
    Calibration starts;
    Calibration chart;
    for (const int seatCount : {2, 3, 4, 6}) {
        Arena arena{.kind = &kind,
                    .options = kind.preset(Preset::Family, seatCount),
                    .bots = std::vector<Bot>(static_cast<std::size_t>(seatCount), Level::Hard),
                    .games = 400,
                    .threads = 2};
        arena.headStart[Seat{0}] = clovers;
        runArena(arena, [&](const ArenaGame& game) {
            const Transcript whole = game.played.transcript();
            const Seat lucky = *std::ranges::find(allSeats(seatCount), clovers,
                                                  [&](Seat seat) { return whole.headStart[seat]; });
            const std::vector<Review::Point> points = review(whole, {}, BotSeed{}).points;
            starts.count(points.front().outlook[lucky], points.back().outlook[lucky]);
            for (const Review::Point& point : std::span(points).first(points.size() - 1)) {
                chart.count(point.outlook[lucky], points.back().outlook[lucky]);
            }
        });
    }
    std::cout << countOf(clovers) << " clovers\n";
    starts.print("  at the start");
    chart.print("  chart");
}

void measureReviews() {
    for (const GameKind* kind : allGames()) {
        timeReviews(*kind);
    }
    for (const Level rivals : {Level::Expert, Level::Medium}) {
        calibrate(*findGame("bandida"), 3, rivals, 3000); // two seats are solved
        calibrate(*findGame("unexploded-cow"), 2, rivals, rivals == Level::Expert ? 400 : 1000);
    }
}

} // namespace
} // namespace gavestan

int main(int argc, char** argv) try {
    using namespace gavestan;
    test::registerBothRules();
    std::cout << std::fixed << std::setprecision(1) << std::unitbuf;
    const std::string_view part = std::span(argv, static_cast<std::size_t>(argc)).back();
    if (part == "hints") {
        for (const GameKind* kind : allGames()) {
            calibrateHints(*kind);
        }
    } else if (part == "clovers") {
        for (const Clovers clovers : {Clovers::One, Clovers::Two, Clovers::Three}) {
            calibrateClovers(*findGame("unexploded-cow"), clovers);
        }
    } else {
        measureReviews();
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
