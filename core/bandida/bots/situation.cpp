#include "core/bandida/bots/situation.h"

#include <iterator>

namespace gavestan::bandida {

Situation::Situation(const Snapshot& now) {
    static_cast<Table&>(m_state) = now;
    for (const Seat seat : allSeats(now.seatCount)) {
        std::fill_n(std::back_inserter(m_state.unseen[seat]), now.unseen[seat].size(), Cow{});
    }
    std::ranges::transform(allCows, m_unseen.begin(),
                           [&](Cow cow) { return static_cast<std::uint8_t>(now.unseenCopies(cow)); });
}

Situation::Situation(const Rules& rules, int seatCount, Seat first)
    : m_state(Bandida::start(
          rules, seatCount, first, [](std::span<Cow> /*deck*/) {}, IgnoreEvents{})),
      m_awaitsCow(true) {
    std::ranges::transform(allCows, m_unseen.begin(),
                           [](Cow cow) { return static_cast<std::uint8_t>(copiesOf(cow)); });
}

void Situation::imagineCows(Random& random) {
    FixedList<Cow, deckSize> cows;
    for (const Cow cow : allCows) {
        std::fill_n(std::back_inserter(cows), unseen(cow), cow);
    }
    random.shuffle(std::span<Cow>(cows));
    int dealt = 0;
    for (const Seat seat : allSeats(m_state.seatCount)) {
        for (Cow& cow : m_state.unseen[seat]) {
            cow = cows[dealt++];
        }
    }
}

WinShares Situation::result() const {
    const Standings standings = Bandida::standings(m_state);
    const double share = 1.0 / partiesInFirstPlace(standings);
    WinShares shares;
    for (const Seat seat : inFirstPlace(standings)) {
        shares[seat] = share;
    }
    return shares;
}

} // namespace gavestan::bandida
