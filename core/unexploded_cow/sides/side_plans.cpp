#include "core/unexploded_cow/sides/side_plans.h"

#include "core/unexploded_cow/bots/imagined_deal.h"
#include "core/unexploded_cow/sides/race.h"

namespace gavestan::unexploded_cow {
namespace {

/// A partner who is not an ally may be a small child.
constexpr HabitOdds expectedOfAPerson{0.3, 0.15, 0, 0.25, 0.3};

// In challenges won: what it must bring before a bot does this to a person.
constexpr double costOfBlowingUp = 0.3;
constexpr double costOfOutdoing = 0.04;

/// The piles that a partner who is not an ally may end with, and how likely each is.
struct Guess {
    std::vector<Showing> piles;
    std::vector<double> odds;
};

Guess guessAt(Seat partner, const Snapshot& now, const Scene& scene) {
    const Plans& plans =
        plansOf(joined(knownCards(now.piles[partner]), knownCards(now.hands[partner])), now.today);
    const PerHabit<PerPlan> odds = Habits(scene, partner).oddsOf(plans);
    Guess guess;
    for (const Plan& open : plansOpenTo(partner, now)) {
        const auto plan =
            static_cast<std::size_t>(std::ranges::find(plans, open.pile, &Plan::pile) - plans.begin());
        guess.piles.push_back(Showing::of(open.pile, now.today));
        double& sum = guess.odds.emplace_back();
        for (std::size_t habit = 0; habit < allHabits.size(); ++habit) {
            sum += expectedOfAPerson[habit] * odds[habit][plan];
        }
    }
    return guess;
}

ShowdownOdds imagineShowdowns(const Snapshot& now, const Memory& memory, const HabitOdds& expected, int deals,
                              Thinking& thinking) {
    const Seats others = without(now.rules.sides.partnersOf(now.turn), thinking.peers.allies);
    PerSeat<Guess> guesses;
    for (const Seat partner : others) {
        guesses[partner] = isUnseen(partner, now) ? Guess() : guessAt(partner, now, memory.scene);
    }

    ImaginedDeal deal(now, memory, expected, thinking.random);
    ShowdownOdds odds;
    for (int tried = 0; tried < deals; ++tried) {
        thinking.stopIfCancelled();
        const PerSeat<Cards> piles = deal.nextPiles();
        Showing rivals;
        for (const Seat rival : now.rules.sides.seatsOn(otherThan(now.rules.sides[now.turn]))) {
            rivals = rivals.with(Showing::of(piles[rival], now.today));
        }
        FixedList<Showing, mostSeats> partners;
        for (const Seat partner : others) {
            const Guess& guess = guesses[partner];
            partners.push_back(guess.piles.empty() ? Showing::of(piles[partner], now.today)
                                                   : guess.piles[thinking.random.weighted(guess.odds)]);
        }
        odds.add(rivals, partners, 1.0 / deals);
    }
    return odds;
}

/// One pile for each of some seats.
struct Team {
    PerSeat<Cards> piles{};
    Showing showing{};
    /// What the cards that they keep are worth, in challenges.
    double kept = 0;

    Team with(Seat seat, const Plan& plan, const Snapshot& now) const {
        Team more{piles, showing.with(Showing::of(plan.pile, now.today)), kept};
        more.piles[seat] = plan.pile;
        for (const Card card : plan.kept) {
            more.kept += worthKeeping(card, weatherOn(now.rules.week, now.day + 1));
        }
        return more;
    }
};

/// Of those that would show alike, only the one that keeps the best cards.
std::vector<Team> everyTeamOf(const Seats& allies, const Snapshot& now) {
    const auto keyOf = [](const Team& team) { return std::pair(team.showing.bomb, team.showing.highest); };
    std::vector<Team> teams(1);
    for (const Seat ally : allies) {
        std::vector<Team> larger;
        for (const Plan& plan : plansOpenTo(ally, now)) {
            std::ranges::transform(teams, std::back_inserter(larger),
                                   [&](const Team& team) { return team.with(ally, plan, now); });
        }
        std::ranges::stable_sort(larger, {},
                                 [&](const Team& team) { return std::pair(keyOf(team), -team.kept); });
        larger.erase(std::ranges::unique(larger, {}, keyOf).begin(), larger.end());
        teams = std::move(larger);
    }
    return teams;
}

/// The side's chance after one way for this challenge to end, and after winning or losing the next as well.
struct Afterwards {
    double chance = 0;
    double ifNextIsWon = chance;
    double ifNextIsLost = chance;

    Afterwards(const Snapshot& now, int won, int lost)
        : chance(chanceInTheRace(now, now.turn, won, lost, 1)) {
        const int prize = prizeIn(weatherOn(now.rules.week, now.day + 1));
        if (chance > 0 && chance < 1) {
            ifNextIsWon = chanceInTheRace(now, now.turn, won + prize, lost, 2);
            ifNextIsLost = chanceInTheRace(now, now.turn, won, lost + prize, 2);
        }
    }

    /// Each good card adds less than the one before, and no hand is worth as much as a challenge won.
    double keeping(double kept) const {
        const double gain = (ifNextIsWon - ifNextIsLost) * kept;
        const double room = (kept > 0 ? ifNextIsWon : ifNextIsLost) - chance;
        return gain == 0 ? chance : chance + gain * room / (gain + room);
    }
};

} // namespace

Move SidePlan::firstMove() const {
    return toPlay.empty()
               ? Move::Pass
               : play(std::ranges::min(toPlay, {}, [](Card card) { return std::pair(isBomb(card), card); }));
}

std::vector<SidePlan> planForTheSide(const Snapshot& now, const Memory& memory, const HabitOdds& expected,
                                     int deals, Thinking& thinking) {
    const ShowdownOdds odds = imagineShowdowns(now, memory, expected, deals, thinking);
    const std::vector<Team> teams = everyTeamOf(thinking.peers.allies, now);
    const Afterwards won(now, prizeIn(now.today), 0);
    const Afterwards lost(now, 0, prizeIn(now.today));
    const Afterwards tied(now, 0, 0);

    std::vector<SidePlan> plans;
    for (const Plan& own : plansOpenTo(now.turn, now)) {
        SidePlan& best = plans.emplace_back(
            SidePlan{.own = own, .toPlay = *stillToPlay(own, knownCards(now.piles[now.turn])), .merit = -1});
        for (const Team& allies : teams) {
            const Team team = allies.with(now.turn, own, now);
            const Outcome outcome = odds.of(team.showing);
            const double toWin = outcome.wins * won.keeping(team.kept) +
                                 outcome.loses * lost.keeping(team.kept) +
                                 (1 - outcome.wins - outcome.loses) * tied.keeping(team.kept);
            const double merit =
                toWin - (won.chance - lost.chance) * (costOfBlowingUp * outcome.blowsUpAPartner +
                                                      costOfOutdoing * outcome.outdoesAPartner);
            if (merit > best.merit) {
                const double blowsUp =
                    own.pile.empty() ? 0 : odds.blowingUp(Showing::of(own.pile, now.today), team.showing);
                best = {own, best.toPlay, team.piles, outcome, blowsUp, std::clamp(toWin, 0.0, 1.0), merit};
            }
        }
    }
    return plans;
}

} // namespace gavestan::unexploded_cow
