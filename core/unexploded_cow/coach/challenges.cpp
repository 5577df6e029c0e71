#include "core/unexploded_cow/coach/challenges.h"

#include "core/unexploded_cow/bots/plans.h"

namespace gavestan::unexploded_cow {
namespace {

struct Chronicler {
    std::vector<Challenge> judged;
    Challenge open;

    void note(const Drew& drew) {
        open.kept[drew.seat] = joined(open.kept[drew.seat], knownCards(drew.cards));
    }
    void note(const FuseLit& lit) { open.fuse = lit; }
    void note(const OverTheFuse& over) { (over.defused ? open.defused : open.blownUp).push_back(over.seat); }
    void note(const Shuffled& /*shuffled*/) { open.scene.used = {}; }
    void note(const Collected& collected) {
        if (open.sides.empty()) {
            open.scene.herders[collected.seat].collectCow();
        }
    }
    void note(const RainbowsCow& given) {
        if (open.sides.empty()) {
            ++open.scene.herders[given.seat].collected;
        }
    }
    void note(const DayBegan& began) { open.scene.day = began.day; }
    void note(const auto& /*event*/) {}

    void note(const ChallengeBegan& began) {
        open.scene.leader = began.leader;
        open.scene.herders[began.leader].takeCowIfNone();
    }

    void note(const Revealed& revealed) {
        open.piles[revealed.seat] = revealed.pile;
        for (const Card card : revealed.pile) {
            if (open.kept[revealed.seat].contains(card)) {
                open.kept[revealed.seat].removeOne(card);
            }
        }
    }

    void note(const Judged& verdict) {
        open.verdict = verdict;
        judged.push_back(open);
        const Challenge& last = judged.back();
        open = {.scene = last.scene, .sides = last.sides, .kept = last.kept};
        for (const Seat seat : allSeats(last.scene.seatCount)) {
            open.scene.used.add(last.piles[seat]);
            open.scene.kept[seat] = last.kept[seat].size();
        }
    }
};

} // namespace

std::vector<Challenge> challengesOf(const View<UnexplodedCow>& view) {

    Chronicler chronicler{{}, {Scene::opening(view.now), view.sides}};
    for (std::size_t event = 0; event < view.events.size(); ++event) {
        chronicler.open.event = event;
        std::visit([&](const auto& happened) { chronicler.note(happened); }, view.events[event]);
    }
    return std::move(chronicler.judged);
}

std::optional<Bluff> bluffIn(const Challenge& challenge, int seatCount) {
    if (!challenge.verdict.hasWinner() || !challenge.blownUp.empty()) { // then a Bomb did the work
        return std::nullopt;
    }
    const Seat winner = challenge.verdict.highest.front();
    Bluff boldest{winner, winner, challenge.verdict.total, challenge.verdict.total};
    const HeadStart& headStart = challenge.scene.rules.headStart;
    const Weather today = challenge.scene.today();
    IgnoreEvents unheard;
    for (const Seat rival : allSeats(seatCount)) {
        PerSeat<Cards> piles = challenge.piles;
        for (const Plan& plan : plansOf(joined(challenge.piles[rival], challenge.kept[rival]), today)) {
            piles[rival] = plan.pile;
            const int total = plan.total + bonusFor(headStart[rival]);
            if (!challenge.sides.areTogether(rival, winner) && total > boldest.rivalsTotal &&
                stillToPlay(plan, challenge.piles[rival]) &&
                showdown(piles, allSeats(seatCount), headStart, today, unheard) == rival) {
                boldest.rival = rival;
                boldest.rivalsTotal = total;
            }
        }
    }
    return boldest.margin() > 0 ? std::optional(boldest) : std::nullopt;
}

} // namespace gavestan::unexploded_cow
