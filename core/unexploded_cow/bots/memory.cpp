#include "core/unexploded_cow/bots/memory.h"

#include "core/unexploded_cow/bots/plans.h"

namespace gavestan::unexploded_cow {
namespace {

class Recaller {
public:
    explicit Recaller(const View<UnexplodedCow>& view)
        : m_viewpoint(view.viewpoint),
          m_countsCows(view.sides.empty()),
          m_memory{{}, Scene::opening(view.now), {{}, {}, CardCounts::wholeDeck(view.now.rules)}} {
        for (const Event& event : view.events) {
            std::visit(*this, event);
        }
    }

    const Memory& memory() const { return m_memory; }

    void operator()(const Drew& event) {
        m_handSizes[event.seat] += event.cards.size();
        for (const Card card : knownCards(event.cards)) {
            strikeOffDrawn(card);
        }
    }

    void operator()(const Shuffled& /*event*/) {
        UnseenCards& unseen = m_memory.unseen;
        unseen.held.add(unseen.loose.listed());
        m_memory.past.back().heldAtReshuffle = unseen.held;

        for (const Seat seat : allSeats(m_memory.scene.seatCount)) {
            unseen.heldBy[seat] = m_viewpoint.seesCardsOf(seat) ? 0 : m_handSizes[seat];
        }
        unseen.loose = std::exchange(m_memory.scene.used, {});
    }

    void operator()(const ChallengeBegan& event) {
        m_memory.scene.leader = event.leader;
        m_memory.scene.herders[event.leader].takeCowIfNone();
    }

    void operator()(const AllPassed& /*event*/) { m_memory.past.push_back({m_memory.scene, {}}); }
    void operator()(const Collected& event) {
        if (m_countsCows) {
            m_memory.scene.herders[event.seat].collectCow();
        }
    }

    void operator()(const RainbowsCow& event) {
        if (m_countsCows) {
            ++m_memory.scene.herders[event.seat].collected;
        }
    }
    void operator()(const DayBegan& event) { m_memory.scene.day = event.day; }

    void operator()(const Cleared& event) {
        m_memory.past.back().piles = event.piles;
        for (const Seat seat : allSeats(m_memory.scene.seatCount)) {
            m_memory.scene.used.add(event.piles[seat]);
            for (const Card card : plainestFirst(event.piles[seat])) {
                if (!m_viewpoint.seesCardsOf(seat)) {
                    strikeOff(card, seat);
                }
                --m_handSizes[seat];
            }
            m_memory.scene.kept[seat] = m_handSizes[seat];
        }
    }

    void operator()(const auto& /*event*/) {}

private:
    /// The cards that can only be held, or only loose, settle what the others are.
    Cards plainestFirst(const Cards& pile) const {
        Cards plain;
        Cards doubtful;
        for (const Card card : pile) {
            const bool isDoubtful = m_memory.unseen.held[card] > 0 && m_memory.unseen.loose[card] > 0;
            (isDoubtful ? doubtful : plain).push_back(card);
        }
        return joined(plain, doubtful);
    }

    /// Takes the likelier of the two. A wrong guess can make a later card impossible, and then it gives up.
    void strikeOff(Card card, Seat rival) {
        UnseenCards& unseen = m_memory.unseen;
        int& heldCount = unseen.heldBy[rival];
        const int oddsOfHeld = heldCount * unseen.held[card] * std::max(1, unseen.loose.size());
        const int oddsOfLoose =
            (m_handSizes[rival] - heldCount) * unseen.loose[card] * std::max(1, unseen.held.size());
        if (oddsOfHeld > oddsOfLoose) {
            --unseen.held[card];
            --heldCount;
            return;
        }
        if (oddsOfLoose == 0) {
            unseen.forgetWhoHoldsWhat();
        }
        --unseen.loose[card];
    }

    void strikeOffDrawn(Card card) {
        if (m_memory.unseen.loose[card] == 0) {
            m_memory.unseen.forgetWhoHoldsWhat(); // it had been taken for a held one
        }
        --m_memory.unseen.loose[card];
    }

    Viewpoint m_viewpoint;
    bool m_countsCows;
    Memory m_memory;
    PerSeat<int> m_handSizes;
};

} // namespace

void UnseenCards::forgetWhoHoldsWhat() {
    loose.add(std::exchange(held, {}).listed());
    heldBy = {};
}

Memory recall(const View<UnexplodedCow>& view) {
    return Recaller(view).memory();
}

} // namespace gavestan::unexploded_cow
