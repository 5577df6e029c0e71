#include "ui/unexploded_cow/own_events.h"

#include "ui/unexploded_cow/pieces.h"
#include "ui/words/player_wording.h"

namespace gavestan::unexploded_cow {
namespace {

struct OwnTeller {
    Seat reader;
    Weather today;
    const Players& players;

    QString ifOwn(Seat seat, const QString& words) const { return seat == reader ? words : QString(); }

    QString operator()(const Drew& drew) const {
        return ifOwn(drew.seat, Tr::tr("You draw %Ln card(s).", nullptr, drew.cards.size()));
    }

    QString operator()(const ChallengeBegan& began) const {
        return ifOwn(began.leader, Tr::tr("You lead a new challenge."));
    }

    QString operator()(const CowFromBag& given) const {
        return ifOwn(given.seat, Tr::tr("You lead with an empty pasture, and so get a cow from the bag."));
    }

    QString operator()(const Played& played) const {
        return ifOwn(played.seat, Tr::tr("You play a card face down."));
    }

    QString operator()(const Passed& passed) const {
        if (passed.cause == Passed::Cause::Snow) {
            return ifOwn(passed.seat, Tr::tr("You have played two cards in the snow, and so pass."));
        }
        return ifOwn(passed.seat, passed.cause == Passed::Cause::OutOfCards
                                      ? Tr::tr("You have no cards left, and so pass.")
                                      : Tr::tr("You pass."));
    }

    QString operator()(const Revealed& revealed) const {
        return ifOwn(revealed.seat,
                     Tr::tr("You turn up %1: a total of %2.")
                         .arg(cardsInWords(revealed.pile, today), digits(totalOf(revealed.pile, today))));
    }

    QString operator()(const OverTheFuse& over) const {
        return ifOwn(over.seat,
                     (over.defused ? Tr::tr("You have %1, but your Defuser saves the pile!")
                                   : Tr::tr("Boom! You have %1, more than the fuse, so your pile blows up."))
                         .arg(digits(totalOf(over.pile, today))));
    }

    QString operator()(const Judged& judged) const {
        if (!judged.highest.contains(reader)) {
            return {};
        }
        return judged.hasWinner()
                   ? Tr::tr("You win the challenge!")
                   : Tr::tr("You tie with %1 on %2, so nobody wins a cow.")
                         .arg(playerNames(players, without(judged.highest, {reader})), digits(judged.total));
    }

    QString operator()(const Collected& collected) const {
        return ifOwn(collected.seat,
                     Tr::tr("You win with %1, and take a cow home!").arg(digits(collected.total)));
    }

    QString operator()(const RainbowsCow& given) const {
        return ifOwn(given.seat, given.isTheOnlyCow
                                     ? Tr::tr("You win, and the rainbow brings you a cow!")
                                     : Tr::tr("You win, and the rainbow brings you a second cow!"));
    }

    QString operator()(const NothingToCollect& nothing) const {
        return ifOwn(
            nothing.seat,
            Tr::tr("You win, so no rival gets a cow. The bell will bring one to your empty pasture."));
    }

    QString operator()(const auto& /*event*/) const { return {}; }
};

} // namespace

QString toldTo(Seat reader, const Event& event, Weather today, const Players& players) {
    return std::visit(OwnTeller{reader, today, players}, event);
}

} // namespace gavestan::unexploded_cow
