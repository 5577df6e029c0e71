#include "core/unexploded_cow/rules/rules.h"

#include <iterator>
#include <vector>

namespace gavestan::unexploded_cow {

Rules rulesFrom(const Options& options, const Terms& terms) {
    return {.specials = std::get<bool>(options.at(0)),
            .cowsToWin = static_cast<std::uint8_t>(std::get<int>(options.at(1))),
            .headStart = terms.headStart,
            .week = terms.week,
            .sides = terms.sides};
}

FixedList<Card, largestDeck> sortedDeck(const Rules& rules) {
    constexpr auto deckWith = [](bool specials) {
        FixedList<Card, largestDeck> deck;
        for (const Card card : allCards) {
            std::fill_n(std::back_inserter(deck), copiesOf(card, specials), card);
        }
        return deck;
    };
    static constexpr std::array decks{deckWith(false), deckWith(true)};
    return rules.specials ? decks.back() : decks.front();
}

Options UnexplodedCow::preset(Preset preset, int /*seatCount*/) {
    return {preset == Preset::Family, 3};
}

Reason UnexplodedCow::whyIllegal(const State& /*state*/, Move move) {
    return move == Move::Pass ? Reason::LeaderMustPlay : Reason::NotInHand;
}

Standings UnexplodedCow::standings(const Table& table) {
    const auto collected = [&](Seat seat) { return int{table.keeperFor(seat).collected}; };
    const auto nearness = [&](Seat seat) { return -table.cowsStillNeededBy(seat); };
    return rankSeats(table.seatCount, collected, nearness, table.rules.sides);
}

Snapshot UnexplodedCow::snapshot(const State& state, Viewpoint viewpoint) {
    Snapshot snapshot;
    static_cast<Table&>(snapshot) = state;
    for (const Seat seat : allSeats(state.seatCount)) {
        snapshot.hands[seat] = shownIf(viewpoint.seesCardsOf(seat), state.hands[seat]);
        snapshot.piles[seat] = shownIf(viewpoint.seesCardsOf(seat), state.piles[seat]);
    }
    snapshot.deck = shownIf(viewpoint.seesEverything(), state.deck);
    return snapshot;
}

Event UnexplodedCow::seenFrom(Event event, Viewpoint viewpoint) {
    if (auto* drew = std::get_if<Drew>(&event); drew != nullptr && !viewpoint.seesCardsOf(drew->seat)) {
        std::ranges::fill(drew->cards, Seen<Card>());
    }
    if (auto* played = std::get_if<Played>(&event);
        played != nullptr && !viewpoint.seesCardsOf(played->seat)) {
        played->card.reset();
    }
    return event;
}

bool UnexplodedCow::isOk(const State& state) {
    std::vector<Card> cards(state.deck.begin(), state.deck.end());
    const auto gather = [&](const auto& more) { cards.insert(cards.end(), more.begin(), more.end()); };
    gather(state.used);
    for (const Seat seat : allSeats(state.seatCount)) {
        const bool isShort = !state.isOver && state.hands[seat].size() + state.piles[seat].size() != handSize;
        if (isShort || !std::ranges::is_sorted(state.hands[seat]) ||
            state.herders[seat].pasture > startingHerders(state.rules)[seat].pasture) {
            return false;
        }
        gather(state.hands[seat]);
        gather(state.piles[seat]);
    }
    return std::ranges::is_permutation(cards, sortedDeck(state.rules));
}

State UnexplodedCow::unshuffled(const Rules& rules, int seatCount) {
    State state;
    state.rules = rules;
    state.herders = startingHerders(rules);
    state.seatCount = static_cast<std::uint8_t>(seatCount);
    state.deck = sortedDeck(state.rules);
    return state;
}

} // namespace gavestan::unexploded_cow
