#include "ui/bandida/own_events.h"

#include "core/bandida/rules/position.h"
#include "ui/bandida/pieces.h"
#include "ui/words/player_wording.h"

namespace gavestan::bandida {
namespace {

struct OwnTeller {
    Seat reader;
    const Players& players;

    QString ifOwn(Seat seat, const QString& words) const { return seat == reader ? words : QString(); }

    QString operator()(const Dealt& dealt) const {
        return ifOwn(dealt.first, Tr::tr("The cows are dealt. You go first."));
    }

    QString operator()(const TurnedUp& turned) const {
        return ifOwn(turned.seat, byCow(turned.cow, Tr::tr("You turn up an ordinary cow."),
                                        Tr::tr("You turn up a bull."), Tr::tr("You turn up a golden cow!")));
    }

    QString operator()(const Left& left) const {
        return ifOwn(left.seat, Tr::tr("You leave it, and it goes under your pile."));
    }

    QString operator()(const RanAway& ran) const {
        return ifOwn(ran.seat, Tr::tr("You leave it, and the thunder scares it away!"));
    }

    QString operator()(const Stolen& stolen) const {
        return ifOwn(stolen.thief,
                     stolen.onLastCall
                         ? Tr::tr("Last call: this cow was left once already, so you must steal it.")
                         : Tr::tr("You steal it!"));
    }

    QString operator()(const TheftSettled& theft) const {
        using enum TheftSettled::Outcome;
        const int points = theft.points();
        if (theft.thief == reader) {
            const QString rival = playerName(players[theft.rival]);
            return theft.outcome == TakenBack
                       ? Tr::tr("%1 lassos it from you, and gets %Ln point(s)!", nullptr, points).arg(rival)
                       : Tr::tr("It is yours: you get %Ln point(s).", nullptr, points);
        }
        if (theft.outcome == RopesSlip) {
            return {};
        }
        const QString thief = playerName(players[theft.thief]);
        return ifOwn(theft.rival,
                     (theft.outcome == TakenBack
                          ? Tr::tr("You lasso it from %1, and get %Ln point(s)!", nullptr, points)
                          : Tr::tr("You do not lasso it, so %1 gets %Ln point(s).", nullptr, points))
                         .arg(thief));
    }

    QString operator()(const Skipped& skipped) const {
        return ifOwn(skipped.seat, Tr::tr("You have no cows left to turn up, and skip a turn."));
    }

    QString operator()(const auto& /*event*/) const { return {}; }
};

} // namespace

QString toldTo(Seat reader, const Event& event, const Players& players) {
    return std::visit(OwnTeller{reader, players}, event);
}

} // namespace gavestan::bandida
