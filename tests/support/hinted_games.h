#pragma once

#include "core/bots/bot.h"
#include "core/coach/review.h"
#include "core/game/weather_choice.h"
#include "tests/support/side_games.h"

#include <deque>
#include <future>
#include <ranges>

namespace gavestan::test {

/// An estimated hint, and what came of the game.
struct Hinted {
    double toWin = 0;
    int rivals = 0;
    double outcome = 0;
};

/// Games in which seat 0 and its partners follow every hint.
struct HintedGames {
    const GameKind* kind = nullptr;
    TableKind table{};
    /// Each rival has the next of these.
    std::vector<Strength> rivals;
    bool isCoachTold = true;
    std::uint32_t firstDeal = 0;
    std::uint32_t count = 0;

    /// Every size of table comes in turn.
    Transcript opening(std::uint32_t deal) const {
        const GameFacts& facts = kind->facts();
        const auto inTurn = [deal](auto choices) {
            return static_cast<int>(deal % static_cast<std::uint32_t>(choices));
        };
        Transcript game{.kind = kind, .options = {}, .seatCount = 2, .deal = static_cast<DealNumber>(deal)};
        if (table == TableKind::Sides) {
            const auto& tables = facts.sideTables.sizes;
            const int turn = inTurn(2 * tables.size());
            const auto [larger, smaller] = tables[static_cast<std::size_t>(turn / 2)];
            game.sides = turn % 2 == 0 ? sidesOf(larger, smaller) : sidesOf(smaller, larger);
            game.seatCount = game.sides.size();
        } else if (table == TableKind::Weather) {
            game.week = WeatherChoice::shuffled().weekFor(game.deal);
            game.seatCount = 2 + inTurn(facts.mostSeats - 1);
        } else if (table == TableKind::MoreSeats) {
            game.seatCount = 3 + inTurn(facts.mostSeats - 2);
        }
        game.options = kind->preset(Preset::Family, game.seatCount);
        return game;
    }

    void play(std::uint32_t deal, std::vector<Hinted>& hints) const {
        const Transcript start = opening(deal);
        const auto strengthOf = [&](Seat seat) {
            return rivals[(deal / 7 + static_cast<std::size_t>(seat)) % rivals.size()];
        };
        Heights heights;
        for (const Seat seat : isCoachTold ? allSeats(start.seatCount) : Seats()) {
            heights[seat] = strengthOf(seat).height();
        }
        const auto first = std::ssize(hints);
        const auto seed = static_cast<BotSeed>(deal);
        PerSeat<std::deque<AnyMove>> chosen;
        PlayedGame game(start);
        while (const std::optional<Seat> seat = game.toMove()) {
            const auto view = game.view(Viewpoint::of(*seat));
            std::deque<AnyMove>& moves = chosen[*seat];
            if (!start.sides.partyOf(Seat{0}).contains(*seat)) {
                const Seats allies =
                    followsAPlan(strengthOf(*seat)) ? start.sides.partnersOf(*seat) : Seats();
                moves = {decide(*kind, *view, Mind(strengthOf(*seat), std::nullopt), seed, game.moveCount(),
                                {}, {allies})
                             .move};
            } else if (moves.empty()) {
                const Advice advice = advise(*kind, *view, seed, game.moveCount(), heights);
                moves.assign(advice.best().moves.begin(), advice.best().moves.end());
                if (!advice.isExact) {
                    hints.push_back({advice.best().toWin, rivalCountOf(*view)});
                }
            }
            if (game.play(moves.front())) {
                throw std::logic_error("a hint could not be followed");
            }
            moves.pop_front();
        }
        for (Hinted& hint : hints | std::views::drop(first)) {
            hint.outcome = shareOfTheWin(game.standings(), Seat{0});
        }
    }

    /// On two threads.
    std::vector<Hinted> hints() const {
        const auto half = [this](std::uint32_t from) {
            std::vector<Hinted> found;
            for (std::uint32_t deal = from; deal < from + count / 2; ++deal) {
                play(deal, found);
            }
            return found;
        };
        auto second = std::async(std::launch::async, half, firstDeal + count / 2);
        std::vector<Hinted> all = half(firstDeal);
        std::ranges::copy(second.get(), std::back_inserter(all));
        return all;
    }
};

} // namespace gavestan::test
