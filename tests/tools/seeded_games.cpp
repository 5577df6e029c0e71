// Prints seeded games of every bot at every table, with the exact bits of the chances that they worked out.
// tests/tools/portability compares what different compilers and systems print.

#include "core/coach/review.h"
#include "core/game/registry.h"
#include "tests/support/both_rules.h"

#include <bit>
#include <iostream>

namespace gavestan {
namespace {

void printGame(const GameKind& kind, Preset preset, int seatCount, std::uint32_t number) {
    PlayedGame game(
        {&kind, kind.preset(preset, seatCount), seatCount, static_cast<DealNumber>(number * 7'654'321)});
    const auto seed = static_cast<BotSeed>(number);
    while (const auto seat = game.toMove()) {
        const auto level =
            static_cast<Level>((number + static_cast<unsigned>(numberOf(*seat))) % levelNames.size());
        const auto view = game.view(Viewpoint::of(*seat));
        const AnyDecision decision = decide(kind, *view, level, seed, game.moveCount());
        std::cout << kind.facts().moveNames[decision.move.index()] << ' ';
        for (const auto& chance : decision.chances) {
            std::cout << std::bit_cast<std::uint64_t>(chance.toWin) << ' ';
        }
        if (game.moveCount() == 7) {
            std::cout << std::bit_cast<std::uint64_t>(advise(kind, *view, seed, 7).best().toWin) << ' ';
        }
        std::ignore = game.play(decision.move);
    }
    for (const Deck& deck : game.transcript().decks) {
        for (const AnyCard card : deck) {
            std::cout << kind.facts().cardNames[card.index()] << ',';
        }
    }
    std::cout << '\n';
}

} // namespace
} // namespace gavestan

int main() try {
    using namespace gavestan;
    test::registerBothRules();
    std::uint32_t number = 0;
    for (const GameKind* kind : allGames()) {
        for (int seats = kind->facts().fewestSeats; seats <= kind->facts().mostSeats; ++seats) {
            for (int round = 0; round < 8; ++round) {
                printGame(*kind, round < 4 ? Preset::Family : Preset::Booklet, seats, number++);
            }
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
