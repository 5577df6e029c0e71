#pragma once

#include "core/game/game.h"
#include "core/game/game_kind.h"

#include <memory>
#include <optional>
#include <vector>

namespace gavestan {

template <Game G>
class StateAdapter final : public AnyState {
public:
    StateAdapter(const Options& options, const Terms& terms, int seatCount, Seat first, Dealer& dealer)
        : m_seatCount(seatCount),
          m_terms(terms),
          m_state(G::start(options, terms, seatCount, first, dealer, sink())) {}

    std::optional<Seat> toMove() const override { return G::toMove(m_state); }
    bool offersChoice() const override { return G::legalMoves(m_state).size() > 1 && !obviousMove(); }
    Standings standings() const override { return G::standings(m_state); }

    std::optional<AnyReason> whyIllegal(AnyMove anyMove) const override {
        const auto move = anyMove.as<typename G::Move>();
        if (G::legalMoves(m_state).contains(move)) {
            return std::nullopt;
        }
        return AnyReason(G::whyIllegal(m_state, move));
    }

    void play(AnyMove move, Dealer& dealer) override {
        G::apply(m_state, move.as<typename G::Move>(), dealer, sink());
    }

    std::shared_ptr<const AnyView> view(Viewpoint own) const override {
        const Viewpoint viewpoint = own.withPartners(m_terms.sides);
        auto view = std::make_shared<View<G>>();
        const std::optional<Seat> mover = toMove();
        view->viewpoint = viewpoint;
        view->seatCount = m_seatCount;
        view->headStart = m_terms.headStart;
        view->week = m_terms.week;
        view->sides = m_terms.sides;
        if constexpr (G::facts.hasWeather) {
            view->day = m_state.day;
        }
        view->toMove = mover;
        if (mover && own.seesCardsOf(*mover)) {
            for (const auto move : G::legalMoves(m_state)) {
                view->legal.emplace_back(move);
            }
            view->obvious = obviousMove();
        }
        view->standings = standings();
        view->eventCount = m_events.size();
        view->now = G::snapshot(m_state, viewpoint);
        view->events.reserve(m_events.size());
        for (const auto& event : m_events) {
            view->events.push_back(G::seenFrom(event, viewpoint));
        }
        return view;
    }

private:
    std::optional<AnyMove> obviousMove() const {
        if constexpr (requires { G::obviousMove(m_state); }) {
            if (const auto move = G::obviousMove(m_state)) {
                return AnyMove(*move);
            }
        }
        return std::nullopt;
    }

    auto sink() {
        return [this](const typename G::Event& event) { m_events.push_back(event); };
    }

    int m_seatCount;
    Terms m_terms;
    std::vector<typename G::Event> m_events; // before m_state, whose start reports to it
    typename G::State m_state;
};

template <Game G, class Bots>
class KindAdapter final : public GameKind {
public:
    explicit KindAdapter(const Coach& coach, const PuzzleRules* puzzles = nullptr)
        : m_coach(coach), m_puzzles(puzzles) {}

    const GameFacts& facts() const override { return G::facts; }
    const Coach& coach() const override { return m_coach; }

    Options preset(Preset preset, int seatCount) const override { return G::preset(preset, seatCount); }

    std::unique_ptr<AnyState> start(const Options& options, const Terms& terms, int seatCount, Seat first,
                                    Dealer& dealer) const override {
        return std::make_unique<StateAdapter<G>>(options, terms, seatCount, first, dealer);
    }

    AnyDecision decide(const AnyView& view, Level level, std::optional<Character> character,
                       Thinking& thinking) const override {
        const auto decision = Bots::decide(viewOf<G>(view), level, character, thinking);
        AnyDecision erased{.move = AnyMove(decision.move), .isExact = decision.isExact};
        for (const auto& [move, toWin] : decision.chances) {
            erased.chances.push_back({AnyMove(move), toWin});
        }
        return erased;
    }

    AnyMove gentleMove(const AnyView& view, std::optional<Character> character) const override {
        return AnyMove(Bots::gentle(viewOf<G>(view), character));
    }
    Allowances allowances(int seatCount) const override { return Bots::allowances(seatCount); }

    AnyMove greedyMove(const AnyView& view, Random& random) const override {
        return AnyMove(Bots::greedy(viewOf<G>(view), random));
    }

    const PuzzleRules* puzzles() const override { return m_puzzles; }

private:
    const Coach& m_coach;
    const PuzzleRules* m_puzzles;
};

} // namespace gavestan
