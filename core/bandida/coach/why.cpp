#include "core/bandida/coach/why.h"

namespace gavestan::bandida {
namespace {

Why whySteal(const Snapshot& now) {
    if (!now.canChallenge(now.rival())) {
        return why::RivalHasNoLasso{now.rival(), now.turnedUp};
    }
    return now.rules.lassos ? Why(why::CostsRivalALasso{now.rival(), now.ranchers[now.rival()].lassos})
                            : why::WinsMoreOften{};
}

Why whyLeave(const Snapshot& now) {
    if (!now.rules.lassos) {
        return why::RivalCanAlwaysTakeBack{now.rival()};
    }
    return now.canChallenge(now.rival()) ? Why(why::LassoIsWaiting{now.rival(), now.turnedUp})
                                         : why::WinsMoreOften{};
}

Why whyTakeBack(const Snapshot& now) {
    const Rancher& own = now.ranchers[now.rival()];
    if (!now.rules.lassos) {
        return why::TakingBackIsFree{valueOf(now.turnedUp)};
    }
    if (now.cowsInPile(now.turn) < own.lassos) {
        return why::LassoToSpare{now.turn, now.cowsInPile(now.turn)};
    }
    if (now.turnedUp == Cow::Golden) {
        return why::NoCowIsWorthMore{};
    }
    return why::PointsAfterTakingBack{now.turn, own.points() + valueOf(now.turnedUp),
                                      now.ranchers[now.turn].points()};
}

Why whyLetGo(const Snapshot& now) {
    const auto& left = now.ranchers[now.turn].leftCows;
    if (!now.rules.lassos) {
        return why::WinsMoreOften{};
    }
    if (!left.empty() && std::ranges::max(left) > now.turnedUp) {
        return why::BetterCowIsWaiting{now.turn, std::ranges::max(left)};
    }
    why::BetterCowsAreUnseen odds{now.turn};
    for (const Cow cow : allCows) {
        odds.unseen += now.unseenCopies(cow);
        odds.better += cow > now.turnedUp ? now.unseenCopies(cow) : 0;
    }
    return odds.better > 0 && !now.unseen[now.turn].empty() ? Why(odds) : why::WinsMoreOften{};
}

} // namespace

Why whyOf(const Snapshot& now, const Advice& advice) {
    const auto move = advice.best().moves.front().as<Move>();
    if (advice.candidates.size() == 1) {
        return why::NoChoice{};
    }
    if (advice.allAreAlike()) {
        const bool isSafe = now.phase == Phase::StealOrLeave && !now.canChallenge(now.rival());
        return isSafe ? Why(why::SafeNowOrLater{now.rival()}) : why::AllAlike{};
    }
    const bool isSafeTheft = move == Move::Steal && !now.canChallenge(now.rival());
    if (advice.isExact && now.seatCount == 2 && advice.best().toWin > 1 - 1e-12 && !isSafeTheft) {
        return why::WinsForSure{};
    }
    switch (move) {
    case Move::Steal: return whySteal(now);
    case Move::Leave: return whyLeave(now);
    case Move::Challenge: return whyTakeBack(now);
    case Move::Allow: break;
    }
    return whyLetGo(now);
}

} // namespace gavestan::bandida
