#include "core/unexploded_cow/duel/networks.h"

#include "core/bots/input_writer.h"

namespace gavestan::unexploded_cow::duel {
namespace {

void describeDuel(const Scene& scene, Seat self, InputWriter& inputs) {
    inputs.add(1, 1);
    inputs.add(scene.rules.specials ? 1 : 0, 1);
    inputs.add(self == scene.leader ? 1 : 0, 1);
    for (const Seat seat : allSeats(2, self)) {
        const Herder& herder = scene.herders[seat];
        inputs.addOneOf(3 * (scene.rules.cowsToWin - herder.collected - 1) + herder.pasture, 15);
        inputs.add(scene.rules.headStart[seat] == Clovers::Two ? 1 : 0, 1);
        inputs.add(scene.rules.headStart[seat] == Clovers::Three ? 1 : 0, 1);
        inputs.addOneOf(scene.kept[seat], handSize + 1);
    }
    for (const Card card : allCards) {
        inputs.add(scene.used[card], copiesOf(card, true));
    }
    inputs.add(scene.used.size(), 16);
    inputs.addOneOf(scene.used.size() / 7, 5);
}

} // namespace

const Networks& learntNetworks() {
    static constexpr std::array<std::int16_t, TacticsNetwork::weightCount + WorthNetwork::weightCount> stored{
#include "core/unexploded_cow/duel/weights.inc"
    };
    static const Networks networks{TacticsNetwork::stored(stored),
                                   WorthNetwork::stored(std::span(stored).last<WorthNetwork::weightCount>())};
    return networks;
}

TacticsNetwork::Inputs tacticsInputs(const Scene& scene, Seat seat, int ownCards, int line) {
    TacticsNetwork::Inputs inputs{};
    InputWriter writer(inputs);
    describeDuel(scene, seat, writer);
    const int moment = ownCards * (ownCards + 1) / 2 + line;
    writer.addOneOf(2 * moment + (seat == scene.leader ? 1 : 0), 2 * momentCount);
    assert(writer.isFull());
    return inputs;
}

/// The piles of this challenge are left out, so that one seat's half does not depend on the other's cards.
WorthNetwork::Inputs worthInputs(const Scene& scene, Seat seat, std::optional<Seat> winner,
                                 const Cards& kept) {
    Scene next = scene.after(winner);
    next.kept = {};
    WorthNetwork::Inputs inputs{};
    InputWriter writer(inputs);
    describeDuel(next, seat, writer);
    describeKept(kept, writer);
    assert(writer.isFull());
    return inputs;
}

} // namespace gavestan::unexploded_cow::duel
