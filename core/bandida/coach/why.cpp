#include "core/bandida/coach/why.h"

namespace gavestan::bandida {
namespace {

Why whySteal(const Snapshot& now) {
    if (!now.canChallenge(now.rival())) {
        return why::RivalHasNoLasso{now.rival(), now.turnedUp};
    }
    return now.rules.lassos ? Why(why::CostsRivalALasso{now.rival(), now.keeperFor(now.rival()).lassos})
                            : why::WinsMoreOften{};
}

Why whyLeave(const Snapshot& now) {
    if (!now.rules.lassos && now.rules.week.empty()) {
        return why::RivalCanAlwaysTakeBack{now.rival()};
    }
    return now.canChallenge(now.rival()) ? Why(why::LassoIsWaiting{now.rival(), now.turnedUp})
                                         : why::WinsMoreOften{};
}

Why whyTakeBack(const Snapshot& now) {
    const Rancher& own = now.keeperFor(now.rival());
    if (!now.rules.lassos) {
        return why::TakingBackIsFree{now.worth()};
    }
    if (now.cowsInPilesOf(now.turn) < own.lassos) {
        return why::LassoToSpare{now.turn, now.cowsInPilesOf(now.turn)};
    }
    if (now.turnedUp == Cow::Golden && now.rules.week.empty()) {
        return why::NoCowIsWorthMore{};
    }
    return why::PointsAfterTakingBack{now.turn, own.points + now.worth(), now.keeperFor(now.turn).points};
}

Why whyLetGo(const Snapshot& now) {
    const auto& left = now.ranchers[now.turn].leftCows;
    if (!now.rules.lassos || !now.rules.week.empty()) {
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

std::optional<Why> weatherForStealing(const Snapshot& now, DatedCow then) {
    if (now.today == Weather::Thunder) {
        return why::WouldRunAway{};
    }
    if (now.today == Weather::Rain) {
        return why::RopesSlip{};
    }
    if (then.worth() < now.worth() || (then.weather == Weather::Snow && now.today != Weather::Snow)) {
        return why::WorseDayAhead{now.worth(), then};
    }
    return now.today == Weather::Snow ? std::optional<Why>(why::WinsMoreOften{}) : std::nullopt;
}

std::optional<Why> weatherForLeaving(const Snapshot& now, DatedCow then) {
    if (now.today == Weather::Snow) {
        return why::LassosAreFree{now.rival()};
    }
    if (now.today == Weather::Thunder) {
        return now.hasLasso(now.rival()) ? Why(why::BetterGone{now.rival()}) : why::WinsMoreOften{};
    }
    const bool isSafer = then.weather == Weather::Rain && now.canChallenge(now.rival());
    if (isSafer || (then.worth() > now.worth() && then.weather != Weather::Snow)) {
        return why::BetterDayAhead{now.worth(), then};
    }
    return std::nullopt;
}

std::optional<Why> weatherForAnswering(const Snapshot& now, Move move) {
    if (now.today == Weather::Snow) {
        return move == Move::Challenge ? Why(why::FreeInTheSnow{now.worth()}) : why::WinsMoreOften{};
    }
    for (const DatedCow cow : now.returningCows(now.turn)) {
        if (move == Move::Allow && now.rules.lassos && takesALasso(cow.weather) &&
            cow.worth() > now.worth()) {
            return why::BetterCowOnItsWay{now.turn, cow};
        }
    }
    const int rise = now.worth() - valueOf(now.turnedUp);
    if (move == Move::Challenge ? rise > 0 : rise < 0) {
        return why::ChangedWorth{{now.turnedUp, now.today}};
    }
    return std::nullopt;
}

/// Empty where the usual reasons hold as they are.
std::optional<Why> whyUnderWeather(const Snapshot& now, Move move) {
    if (now.phase == Phase::ChallengeOrAllow) {
        return weatherForAnswering(now, move);
    }
    const DatedCow then{now.turnedUp, now.weatherIn(now.daysAway())};
    return move == Move::Steal ? weatherForStealing(now, then) : weatherForLeaving(now, then);
}

} // namespace

Why whyOf(const Snapshot& now, const Advice& advice) {
    const auto move = advice.best().moves.front().as<Move>();
    if (advice.candidates.size() == 1) {
        return why::NoChoice{};
    }
    if (advice.allAreAlike()) {
        const bool isSafe =
            now.rules.week.empty() && now.phase == Phase::StealOrLeave && !now.canChallenge(now.rival());
        return isSafe ? Why(why::SafeNowOrLater{now.rival()}) : why::AllAlike{};
    }
    if (const auto why = now.rules.week.empty() ? std::nullopt : whyUnderWeather(now, move)) {
        return *why;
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
