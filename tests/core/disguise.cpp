#include "tests/core/disguise.h"

#include <map>
#include <set>

namespace gavestan::test {
namespace {

/// One physical card: its place in one of the transcript's decks.
using Place = AnyCard*;

/// Each deck keeps its own cards, since everybody saw which went into a reshuffle.
void rearrangeUnseen(std::vector<Deck>& decks, const std::set<Place>& seen, Random& random) {
    for (Deck& deck : decks) {
        std::vector<Place> unseen;
        for (AnyCard& card : deck) {
            if (!seen.contains(&card)) {
                unseen.push_back(&card);
                std::iter_swap(unseen.back(), random.pick(unseen));
            }
        }
    }
}

/// Follows the physical cards of Unexploded Cow from the decks to the hands and piles.
struct CardTracker {
    Viewpoint viewer;
    std::vector<Deck>::iterator deck;
    std::size_t drawn = 0;
    PerSeat<std::vector<Place>> hands{};
    PerSeat<std::vector<Place>> piles{};
    std::set<Place> seen{};
    std::vector<Place> plays{};

    void operator()(const unexploded_cow::Shuffled& /*event*/) {
        ++deck;
        drawn = 0;
    }

    void operator()(const unexploded_cow::Drew& event) {
        for (int count = 0; count < event.cards.size(); ++count) {
            hands[event.seat].push_back(&deck->at(drawn++));
            if (viewer.seesCardsOf(event.seat)) {
                seen.insert(hands[event.seat].back());
            }
        }
    }

    void operator()(const unexploded_cow::Played& event) {
        const auto played = std::ranges::find_if(
            hands[event.seat], [&](Place card) { return card->as<unexploded_cow::Card>() == event.card; });
        plays.push_back(*played);
        piles[event.seat].push_back(*played);
        hands[event.seat].erase(played);
    }

    void operator()(const unexploded_cow::Revealed& event) {
        seen.insert(piles[event.seat].begin(), piles[event.seat].end());
        piles[event.seat].clear();
    }

    void operator()(const auto& /*event*/) {}
};

} // namespace

Transcript disguised(Transcript transcript, const View<bandida::Bandida>& truth, Viewpoint /*viewer*/,
                     Random& random) {
    const int pileSize = bandida::pileSize(truth.seatCount);
    std::set<Place> seen;
    PerSeat<int> turnedUp;
    for (const bandida::Event& event : truth.events) {
        if (const auto* turned = std::get_if<bandida::TurnedUp>(&event)) {
            const int depth = std::min(turnedUp[turned->seat]++, pileSize - 1);
            seen.insert(&transcript.decks.front().at(numberOf(turned->seat) * pileSize + depth));
        }
    }
    rearrangeUnseen(transcript.decks, seen, random);
    return transcript;
}

Transcript disguised(Transcript transcript, const View<unexploded_cow::UnexplodedCow>& truth,
                     Viewpoint viewer, Random& random) {
    CardTracker tracker{viewer.withPartners(truth.sides), transcript.decks.begin()};
    for (const unexploded_cow::Event& event : truth.events) {
        std::visit(tracker, event);
    }
    rearrangeUnseen(transcript.decks, tracker.seen, random);

    auto played = tracker.plays.begin();
    for (AnyMove& move : transcript.moves) {
        if (move != AnyMove(unexploded_cow::Move::Pass)) {
            move = AnyMove(unexploded_cow::play((*played++)->as<unexploded_cow::Card>()));
        }
    }
    return transcript;
}

} // namespace gavestan::test
