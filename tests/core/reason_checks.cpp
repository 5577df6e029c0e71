#include "tests/core/reason_checks.h"

#include "core/bandida/rules/rules.h"
#include "core/coach/review.h"
#include "core/unexploded_cow/bots/plans.h"
#include "core/unexploded_cow/rules/rules.h"
#include "tests/support/staged.h"

namespace gavestan::bandida {
namespace {

struct FactChecker {
    const Advice& advice;
    const PlayedGame& game;
    View<Bandida> truth = test::seenFrom<Bandida>(game, Viewpoint::allCardsUp());
    const Snapshot& now = truth.now;
    Seat self = *game.toMove();

    bool advises(Move move) const { return advice.best().moves == std::vector{AnyMove(move)}; }
    bool isNext(Seat rival) const { return rival == nextSeat(self, now.seatCount); }

    PlayedGame after(const std::vector<Move>& moves) const {
        Transcript longer = game.transcript();
        std::ranges::transform(moves, std::back_inserter(longer.moves),
                               [](Move move) { return AnyMove(move); });
        return std::get<PlayedGame>(PlayedGame::replay(longer));
    }

    Rancher rancherAfter(const std::vector<Move>& moves, Seat seat) const {
        return test::seenFrom<Bandida>(after(moves)).now.keeperFor(seat);
    }
    int gain(const std::vector<Move>& moves, Seat seat) const {
        return rancherAfter(moves, seat).points - now.keeperFor(seat).points;
    }

    bool operator()(const why::NoChoice& /*why*/) const { return truth.legal.size() == 1 && now.mustSteal; }
    bool operator()(const why::AllAlike& /*why*/) const {
        return std::abs(advice.costOf(advice.candidates.at(1))) < (advice.isExact ? 1e-9 : 0.06);
    }
    bool operator()(const why::SafeNowOrLater& why) const {
        return (*this)(why::AllAlike{}) && now.phase == Phase::StealOrLeave && isNext(why.rival) &&
               now.keeperFor(why.rival).lassos == 0;
    }
    bool operator()(const why::WinsMoreOften& /*why*/) const {
        return advice.costOf(advice.candidates.at(1)) > 0;
    }

    bool operator()(const why::WinsForSure& /*why*/) const {
        PlayedGame rest = after({advice.best().moves.front().as<Move>()});
        while (const auto seat = rest.toMove()) {
            std::ignore = rest.play(
                decide(rest.kind(), *rest.view(Viewpoint::of(*seat)), Level::Expert, BotSeed{}, 0).move);
        }
        return hasWon(rest.standings(), self);
    }

    bool operator()(const why::RivalHasNoLasso& why) const {
        return advises(Move::Steal) && isNext(why.rival) && now.keeperFor(why.rival).lassos == 0 &&
               gain({Move::Steal}, self) == worthOf(why.cow, now.today);
    }

    bool operator()(const why::CostsRivalALasso& why) const {
        return advises(Move::Steal) && isNext(why.rival) && now.keeperFor(why.rival).lassos == why.lassos &&
               rancherAfter({Move::Steal, Move::Challenge}, why.rival).lassos == why.lassos - 1;
    }

    bool operator()(const why::LassoIsWaiting& why) const {
        return advises(Move::Leave) && now.rules.lassos &&
               gain({Move::Steal, Move::Challenge}, why.rival) == worthOf(why.cow, now.today);
    }

    bool operator()(const why::RivalCanAlwaysTakeBack& why) const {
        return advises(Move::Leave) && isNext(why.rival) && !now.rules.lassos;
    }
    bool operator()(const why::TakingBackIsFree& why) const {
        return advises(Move::Challenge) && !now.rules.lassos && gain({Move::Challenge}, self) == why.points;
    }

    bool operator()(const why::LassoToSpare& why) const {
        return advises(Move::Challenge) && why.thief == now.turn &&
               now.cowsInPilesOf(why.thief) == why.cowsLeft &&
               rancherAfter({Move::Challenge}, self).lassos >= why.cowsLeft;
    }

    bool operator()(const why::NoCowIsWorthMore& /*why*/) const {
        return advises(Move::Challenge) && gain({Move::Challenge}, self) == 3;
    }

    bool operator()(const why::PointsAfterTakingBack& why) const {
        return advises(Move::Challenge) && why.thief == now.turn &&
               rancherAfter({Move::Challenge}, self).points == why.own &&
               rancherAfter({Move::Challenge}, why.thief).points == why.thiefs;
    }

    bool operator()(const why::BetterCowIsWaiting& why) const {
        return advises(Move::Allow) && now.rules.lassos && why.cow > now.turnedUp && why.thief == now.turn &&
               now.ranchers[why.thief].leftCows.contains(why.cow);
    }

    bool operator()(const why::BetterCowsAreUnseen& why) const {
        std::vector<Seen<Cow>> faceDown(now.setAside.begin(), now.setAside.end());
        for (const Seat seat : allSeats(now.seatCount)) {
            faceDown.insert(faceDown.end(), now.unseen[seat].begin(), now.unseen[seat].end());
        }
        return advises(Move::Allow) && now.rules.lassos && why.thief == now.turn &&
               !now.unseen[why.thief].empty() && std::ssize(faceDown) == why.unseen && why.better > 0 &&
               std::ranges::count_if(faceDown, [&](Seen<Cow> cow) { return cow > now.turnedUp; }) ==
                   why.better;
    }

    /// Leaves the cow, and plays on until it is turned up again.
    bool comesBackAs(DatedCow then) const {
        PlayedGame rest = after({Move::Leave});
        for (int turns = now.cowsInPile(self); rest.toMove();
             std::ignore = rest.play(rest.view(Viewpoint::allCardsUp())->legal.front())) {
            const Snapshot later = test::seenFrom<Bandida>(rest).now;
            if (later.phase == Phase::StealOrLeave && later.turn == self && turns-- == 0) {
                return then == DatedCow(later.turnedUp, later.today);
            }
        }
        return !now.rules.lastCall; // it ended in a standstill
    }

    bool operator()(const why::RopesSlip& /*why*/) const {
        return advises(Move::Steal) && now.today == Weather::Rain && gain({Move::Steal}, self) == now.worth();
    }

    bool operator()(const why::WouldRunAway& /*why*/) const {
        return advises(Move::Steal) &&
               !test::eventsOf<RanAway>(test::seenFrom<Bandida>(after({Move::Leave}))).empty() &&
               now.today == Weather::Thunder;
    }

    bool operator()(const why::WorseDayAhead& why) const {
        return advises(Move::Steal) && why.today == now.worth() && comesBackAs(why.then) &&
               (why.then.weather == Weather::Snow || why.then.worth() < why.today);
    }

    bool operator()(const why::LassosAreFree& why) const {
        return advises(Move::Leave) && now.today == Weather::Snow &&
               rancherAfter({Move::Steal, Move::Challenge}, why.rival).lassos ==
                   now.keeperFor(why.rival).lassos;
    }

    bool operator()(const why::BetterGone& why) const {
        return advises(Move::Leave) && now.today == Weather::Thunder &&
               gain({Move::Steal, Move::Challenge}, why.rival) == now.worth();
    }

    bool operator()(const why::BetterDayAhead& why) const {
        return advises(Move::Leave) && why.today == now.worth() && comesBackAs(why.then) &&
               (why.then.weather == Weather::Rain || why.then.worth() > why.today);
    }

    bool operator()(const why::FreeInTheSnow& why) const {
        return advises(Move::Challenge) && gain({Move::Challenge}, self) == why.points &&
               rancherAfter({Move::Challenge}, self).lassos == now.keeperFor(self).lassos;
    }

    bool operator()(const why::ChangedWorth& why) const {
        return why.cow.weather == now.today && gain({Move::Challenge}, self) == why.cow.worth() &&
               advises(why.cow.worth() > valueOf(now.turnedUp) ? Move::Challenge : Move::Allow);
    }

    bool operator()(const why::BetterCowOnItsWay& why) const {
        return advises(Move::Allow) && why.thief == now.turn &&
               now.returningCows(why.thief).contains(why.cow) && why.cow.worth() > now.worth();
    }
};

} // namespace
} // namespace gavestan::bandida

namespace gavestan::unexploded_cow {
namespace {

struct FactChecker {
    const Advice& advice;
    Snapshot now;
    Cards played = knownCards(now.piles[now.turn]);
    PileOdds odds = PileOdds::of(advice.best());

    Cards pileOf(const Candidate& candidate) const {
        Cards cards = played;
        for (const AnyMove move : candidate.moves) {
            cards = move == AnyMove(Move::Pass) ? cards : joined(cards, {move.as<Card>()});
        }
        return cards;
    }

    Cards pile() const { return pileOf(advice.best()); }
    bool passes() const { return pile().size() == played.size(); }
    bool plays(int total) const { return !passes() && totalOf(pile()) == total; }
    int totalOf(const Cards& cards) const { return unexploded_cow::totalOf(cards, now.today); }
    bool holdsBomb(int fuse) const {
        return liveBomb(pile(), now.today) && fuseOf(*liveBomb(pile(), now.today), now.today) == fuse;
    }

    /// Of those that are really in the deck, or in a rival's hand or pile. 99 if there is none.
    int shortestFuseElsewhere() const {
        int fuse = now.today == Weather::Thunder ? lightningsFuse : 99;
        const auto look = [&](const auto& cards) {
            for (const Seen<Card> card : cards) {
                fuse = isBomb(*card) && now.today != Weather::Rain ? std::min(fuse, fuseOf(*card, now.today))
                                                                   : fuse;
            }
        };
        look(now.deck);
        for (const Seat seat : allSeats(now.seatCount)) {
            if (!now.rules.sides.areTogether(seat, now.turn)) {
                look(now.hands[seat]);
            }
            if (seat != now.turn) {
                look(now.piles[seat]);
            }
        }
        return fuse;
    }

    bool operator()(const why::AllAlike& /*why*/) const {
        return advice.costOf(advice.candidates.back()) < 0.06;
    }
    bool operator()(const why::NothingToCollect& /*why*/) const {
        return passes() && now.herders[now.turn].pasture == 0;
    }
    bool operator()(const why::Enough& why) const {
        return passes() && totalOf(played) == why.total && odds.wins > 0.5;
    }
    bool operator()(const why::BetterKept& /*why*/) const {
        return passes() && advice.costOf(advice.candidates.back()) > 0;
    }

    bool operator()(const why::HardToWin& why) const {
        return passes() && why.mostWins < 0.5 &&
               std::ranges::all_of(
                   advice.candidates,
                   [&](const Candidate& candidate) { return PileOdds::of(candidate).wins <= why.mostWins; });
    }

    bool operator()(const why::Unopposed& /*why*/) const {
        const auto isOut = [&](Seat seat) { return now.herders[seat].passed && now.piles[seat].empty(); };
        return std::ranges::count_if(allSeats(now.seatCount), isOut) == now.seatCount - 1 &&
               !isDoomed(pile(), now.today) && odds.wins > 0.999;
    }

    bool operator()(const why::SwapForNewCards& why) const {
        return !passes() && pile().size() == why.cards && odds.wins < 0.5;
    }
    bool operator()(const why::BombAndDefuser& why) const {
        return plays(why.total) && holdsBomb(why.fuse) && pile().contains(Card::Defuser) && odds.blowsUp == 0;
    }
    bool operator()(const why::UnderOwnBomb& why) const {
        return plays(why.total) && holdsBomb(why.fuse) && why.total <= why.fuse;
    }
    bool operator()(const why::Defused& why) const {
        return plays(why.total) && pile().contains(Card::Defuser) && odds.blowsUp == 0;
    }
    bool operator()(const why::NoBombAbout& why) const {
        return plays(why.total) && shortestFuseElsewhere() == 99 && odds.blowsUp == 0;
    }
    bool operator()(const why::Highest& why) const {
        return plays(why.total) && why.total == totalOf(played) + totalOf(knownCards(now.hands[now.turn]));
    }
    bool operator()(const why::KeepsSomeBack& why) const {
        return plays(why.total) && pile().size() + why.kept == handSize && why.kept > 0 && odds.wins > 0;
    }
    bool operator()(const why::UnderEveryFuse& why) const {
        const bool isHighestSafe = std::ranges::none_of(advice.candidates, [&](const Candidate& candidate) {
            const Cards other = pileOf(candidate);
            return totalOf(other) > why.total &&
                   (totalOf(other) <= why.fuse || other.contains(Card::Defuser));
        });
        return plays(why.total) && shortestFuseElsewhere() == why.fuse && why.total <= why.fuse &&
               odds.blowsUp == 0 && why.isHighestSafe == isHighestSafe &&
               (isHighestSafe || pile().size() < handSize);
    }
    bool operator()(const why::SuitsToday& why) const {
        const bool namesAFuse = why.today == Weather::Heat || why.today == Weather::Thunder;
        return plays(why.total) && why.today == now.today && why.today != Weather::Sun &&
               (!namesAFuse || (why.fuse == shortestFuseElsewhere() && odds.blowsUp == 0)) &&
               (why.today != Weather::Rain || odds.blowsUp == 0);
    }

    bool operator()(const why::KeptForTomorrow& why) const {
        const Cards all = joined(played, knownCards(now.hands[now.turn]));
        return std::ranges::count(all, why.card) > std::ranges::count(pile(), why.card) &&
               why.tomorrow == weatherOn(now.rules.week, now.day + 1) &&
               valueOf(why.card, why.tomorrow) > valueOf(why.card, now.today);
    }

    /// With a pile that stands under this fuse.
    bool canMake(Seat partner, int total, FuseLength fuse = {}) const {
        return now.rules.sides.partnersOf(now.turn).contains(partner) &&
               std::ranges::any_of(plansOpenTo(partner, now), [&](const Plan& plan) {
                   return plan.total == total && !plan.isDoomed && !blowsUp(plan.pile, fuse, now.today);
               });
    }

    bool operator()(const why::PartnerGoesHigher& why) const {
        return canMake(why.partner, why.total) && why.passes == passes();
    }
    bool operator()(const why::BombForPartner& why) const {
        return holdsBomb(why.fuse) && canMake(why.partner, why.total, why.fuse);
    }
    bool operator()(const why::SparesPartner& why) const {
        const std::optional<Card> bomb = liveBomb(knownCards(now.hands[now.turn]), now.today);
        return bomb && !pile().contains(*bomb) && fuseOf(*bomb, now.today) < why.total &&
               canMake(why.partner, why.total);
    }

    bool operator()(const why::DeniesACow& /*why*/) const {
        return !passes() && now.herders[now.turn].pasture == 0 && odds.wins > 0;
    }

    bool operator()(const why::WorthTheRisk& why) const {
        return plays(why.total) && shortestFuseElsewhere() == why.fuse && why.total > why.fuse &&
               !pile().contains(Card::Defuser);
    }
};

} // namespace
} // namespace gavestan::unexploded_cow

namespace gavestan::test {

bool isTrue(const bandida::Why& why, const Advice& advice, const PlayedGame& game) {
    return std::visit(bandida::FactChecker{advice, game}, why);
}

bool isTrue(const unexploded_cow::Why& why, const Advice& advice, const PlayedGame& game) {
    return std::visit(
        unexploded_cow::FactChecker{
            advice, seenFrom<unexploded_cow::UnexplodedCow>(game, Viewpoint::allCardsUp()).now},
        why);
}

} // namespace gavestan::test
