#include "core/bandida/coach/coach.h"
#include "core/bandida/coach/why.h"
#include "ui/bandida/game_ui.h"
#include "ui/bandida/pieces.h"

namespace gavestan::bandida {
namespace {

/// Sentences are translated whole, so those that name a cow have a form for each.
struct ReasonTeller {
    const Advice& advice;
    const Players& players;

    QString operator()(const why::NoChoice& /*why*/) const {
        return Tr::tr("This cow was left once already, so it must be stolen.");
    }
    QString operator()(const why::AllAlike& /*why*/) const { return allAlikeInWords(advice); }
    QString operator()(const why::SafeNowOrLater& why) const {
        return Tr::tr("The choices are level: %1 has no lasso left, so this cow is safe now or later.")
            .arg(playerName(players[why.rival]));
    }
    QString operator()(const why::WinsForSure& /*why*/) const {
        return Tr::tr("Play well from here, and this wins whatever cows come up.");
    }
    QString operator()(const why::WinsMoreOften& /*why*/) const { return winsMoreOftenInWords(); }

    QString operator()(const why::RivalHasNoLasso& why) const {
        return byCow(why.cow, Tr::tr("%1 has no lasso left, so this cow is safe."),
                     Tr::tr("%1 has no lasso left, so this bull is safe."),
                     Tr::tr("%1 has no lasso left, so this golden cow is safe."))
            .arg(playerName(players[why.rival]));
    }

    QString operator()(const why::CostsRivalALasso& why) const {
        return why.lassos == 1
                   ? Tr::tr("Either you keep this cow, or %1 spends their last lasso on it.")
                         .arg(playerName(players[why.rival]))
                   : Tr::tr("Either you keep this cow, or %1 spends one of their %2 lassos on it.")
                         .arg(playerName(players[why.rival]), digits(why.lassos));
    }

    QString operator()(const why::LassoIsWaiting& why) const {
        return byCow(why.cow, Tr::tr("%1 could still lasso this cow, so leave it for later."),
                     Tr::tr("%1 could still lasso this bull, so leave it for later."),
                     Tr::tr("%1 could still lasso this golden cow, so leave it for later."))
            .arg(playerName(players[why.rival]));
    }

    QString operator()(const why::RivalCanAlwaysTakeBack& why) const {
        return Tr::tr("%1 can lasso every cow that you steal, so leave this one.")
            .arg(playerName(players[why.rival]));
    }

    QString operator()(const why::TakingBackIsFree& why) const {
        return Tr::tr("A lasso costs nothing, and brings you %Ln point(s).", nullptr, why.points);
    }

    QString operator()(const why::LassoToSpare& why) const {
        if (!players.sides().empty()) {
            return Tr::tr(
                "The other side has fewer cows left to steal than you have lassos, so you have one to spare.");
        }
        return (why.cowsLeft == 0
                    ? Tr::tr("This is %1's last cow, so there is nothing to save your lasso for.")
                    : Tr::tr("%1 has only %Ln cow(s) left to steal, so you have a lasso to spare.", nullptr,
                             why.cowsLeft))
            .arg(playerName(players[why.thief]));
    }

    QString operator()(const why::NoCowIsWorthMore& /*why*/) const {
        return Tr::tr("No cow is worth more than a golden one, so it is worth a lasso.");
    }

    QString operator()(const why::PointsAfterTakingBack& why) const {
        return Tr::tr("Lasso it, and your points go up to %1 while %2 stays on %3.")
            .arg(digits(why.own), playerName(players[why.thief]), digits(why.thiefs));
    }

    QString operator()(const why::BetterCowIsWaiting& why) const {
        return (why.cow == Cow::Golden ? Tr::tr("Save your lasso: a golden cow is waiting in %1's pile.")
                                       : Tr::tr("Save your lasso: a bull is waiting in %1's pile."))
            .arg(playerName(players[why.thief]));
    }

    QString operator()(const why::BetterCowsAreUnseen& why) const {
        return Tr::tr("Save your lasso: %1 may turn up a better cow, with %2 left among the %3 not seen yet.")
            .arg(playerName(players[why.thief]), digits(why.better), digits(why.unseen));
    }

    QString operator()(const why::RopesSlip& /*why*/) const {
        return Tr::tr("Nobody can lasso in the rain, so today this cow is safe.");
    }

    QString operator()(const why::WouldRunAway& /*why*/) const {
        return Tr::tr("If you leave it, the thunder scares it away for good.");
    }

    QString operator()(const why::WorseDayAhead& why) const {
        if (why.then.weather == Weather::Snow) {
            return Tr::tr("Steal it now: it would come back in the snow, when lassos are free.");
        }
        return Tr::tr("It is worth %1 today, but only %2 on the day it would come back (%3).")
            .arg(digits(why.today), digits(why.then.worth()), weatherName(why.then.weather));
    }

    QString operator()(const why::LassosAreFree& why) const {
        return Tr::tr("In the snow %1 can lasso it for free, so leave it for later.")
            .arg(playerName(players[why.rival]));
    }

    QString operator()(const why::BetterGone& why) const {
        return Tr::tr("Let the thunder scare it away, or %1 could lasso it.")
            .arg(playerName(players[why.rival]));
    }

    QString operator()(const why::BetterDayAhead& why) const {
        if (why.then.weather == Weather::Rain) {
            return Tr::tr("Leave it: it comes back in the rain, when nobody can lasso it.");
        }
        return Tr::tr("It is worth %1 today, but %2 on the day it comes back (%3).")
            .arg(digits(why.today), digits(why.then.worth()), weatherName(why.then.weather));
    }

    QString operator()(const why::FreeInTheSnow& why) const {
        return Tr::tr("In the snow a lasso is free, and this one brings you %Ln point(s).", nullptr,
                      why.points);
    }

    QString operator()(const why::ChangedWorth& why) const {
        return (why.cow.worth() > valueOf(why.cow.cow)
                    ? Tr::tr("%1 makes it worth %2 today, so it is worth a lasso.")
                    : Tr::tr("%1 makes it worth only %2 today, so let it go."))
            .arg(weatherName(why.cow.weather), digits(why.cow.worth()));
    }

    QString operator()(const why::BetterCowOnItsWay& why) const {
        return Tr::tr("Save your lasso: a cow of %1's comes back worth %2. That day's weather: %3.")
            .arg(playerName(players[why.thief]), digits(why.cow.worth()), weatherName(why.cow.weather));
    }
};

MomentWords momentOf(const feat::Bait& bait, const Players& players) {
    return {"choice-steal", Tr::tr("Best bluff"),
            (bait.prize == Cow::Golden
                 ? Tr::tr("%1 drew %2's last lasso with a lesser cow, then stole a golden one.")
                 : Tr::tr("%1 drew %2's last lasso with a lesser cow, then stole a bull."))
                .arg(playerName(players[bait.thief]), playerName(players[bait.rival]))};
}

MomentWords momentOf(const feat::Catch& caught, const Players& players) {
    return {"token-lasso", Tr::tr("Best catch"),
            byCow(caught.cow, Tr::tr("%1 lassoed a cow from %2."), Tr::tr("%1 lassoed a bull from %2."),
                  Tr::tr("%1 lassoed a golden cow from %2."))
                .arg(playerName(players[caught.catcher]), playerName(players[caught.thief]))};
}

class BandidaCoaching final : public Coaching {
public:
    QString puzzleTask() const override {
        return Tr::tr("Find the move that makes your win certain, then play it out.");
    }

    QString puzzleHint(const Puzzle& puzzle) const override {
        if (!puzzle.week.empty()) {
            return Tr::tr(
                "Look along the week. On which day does each cow come up, and what will that day do to it?");
        }
        // The other puzzles turn on the order of the cows, and so on the tie-break.
        if (puzzle.solution.front() == AnyMove(Move::Allow)) {
            return Tr::tr("Look at the cows that are still to come. Where will your lasso do the most?");
        }
        return Tr::tr(
            "If points and cows end level, whoever got their last cow first wins. How can you finish first?");
    }

    QString reason(const Advice& advice, const Players& players) const override {
        return std::visit(ReasonTeller{advice, players}, std::any_cast<Why>(advice.why));
    }

    MovesLook lookOf(std::span<const AnyMove> moves, Weather /*today*/) const override {
        const auto move = moves.front().as<Move>();
        return {{emblem(artOf(move))}, labelOf(move)};
    }

    MomentWords moment(const std::any& feat, const Players& players) const override {
        return std::visit([&](const auto& done) { return momentOf(done, players); },
                          std::any_cast<Feat>(feat));
    }
};

} // namespace

const Coaching& coaching() {
    static const BandidaCoaching words;
    return words;
}

} // namespace gavestan::bandida
