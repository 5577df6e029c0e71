#include "core/bandida/bots.h"

namespace gavestan::bandida {
namespace {

/// Whether the thief's pile probably holds a better cow for each lasso that the rival has.
bool betterCowsAreComing(const Snapshot& now) {
    int unseen = 0;
    int unseenBetter = 0;
    for (const Cow cow : allCows) {
        const int copies = now.unseenCopies(cow);
        unseen += copies;
        unseenBetter += cow > now.turnedUp ? copies : 0;
    }
    const auto knownBetter =
        std::ranges::count_if(now.ranchers[now.turn].leftCows, [&](Cow cow) { return cow > now.turnedUp; });

    // The expected number of better cows, times `unseen`: whole numbers round alike on every machine.
    const auto expected = knownBetter * unseen + std::ptrdiff_t{now.unseen[now.turn].size()} * unseenBetter;
    const int lassos = now.ranchers[now.rival()].lassos;
    return 4 * expected >= std::ptrdiff_t{4 * lassos - 1} * unseen;
}

Move answerTheft(const Snapshot& now) {
    return now.rules.lassos && betterCowsAreComing(now) ? Move::Allow : Move::Challenge;
}

Move stealOrLeave(const Snapshot& now, Random& random) {
    if (now.mustSteal || now.turnedUp == Cow::Ordinary || !now.canChallenge(now.rival())) {
        return Move::Steal;
    }
    // An occasional dare keeps a rival guessing, and keeps a game without last call moving.
    return random.oneIn(now.turnedUp == Cow::Bull ? 3 : 10) ? Move::Steal : Move::Leave;
}

} // namespace

Move Bots::ruleOfThumb(const View<Bandida>& view, Random& random) {
    return view.now.phase == Phase::ChallengeOrAllow ? answerTheft(view.now) : stealOrLeave(view.now, random);
}

Move Bots::greedy(const View<Bandida>& view, Random& /*random*/) {
    return view.now.phase == Phase::ChallengeOrAllow ? Move::Challenge : Move::Steal;
}

} // namespace gavestan::bandida
