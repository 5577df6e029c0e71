#include "ui/unexploded_cow/showdown_words.h"

#include "core/unexploded_cow/coach/challenges.h"
#include "ui/unexploded_cow/pieces.h"
#include "ui/words/player_wording.h"

namespace gavestan::unexploded_cow {
namespace {

/// Whether its sentence is the one that stays on the table while the showdown waits.
bool endsAShowdown(const Event& event) {
    const auto* judged = std::get_if<Judged>(&event);
    return (judged != nullptr && !judged->hasWinner()) || std::holds_alternative<Collected>(event) ||
           std::holds_alternative<RainbowsCow>(event);
}

QString whatTheFuseDid(const Challenge& last, const Players& players) {
    const QString fuse = digits(last.fuse->fuse);
    const QString victims = playerNames(players, last.blownUp);
    if (!last.fuse->bomb) {
        return last.blownUp.empty() ? QString()
                                    : Tr::tr("Lightning blew up %1, for being above %2.").arg(victims, fuse);
    }
    const QString bomber = playerName(players[last.fuse->seat]);
    return last.blownUp.empty()
               ? Tr::tr("%1's Bomb blew up nobody.").arg(bomber)
               : Tr::tr("%1's Bomb blew up %2, for being above %3.").arg(bomber, victims, fuse);
}

} // namespace

Phrase whyItStands(const View<UnexplodedCow>& view, std::size_t event) {
    if (!endsAShowdown(view.events.at(event))) {
        return {};
    }
    std::vector<Challenge> judged = challengesOf(view);
    std::erase_if(judged, [event](const Challenge& challenge) { return challenge.event > event; });
    const Challenge& last = judged.back();
    if (!last.fuse || last.verdict.total <= last.fuse->fuse) {
        return {};
    }
    return without(last.verdict.highest, last.defused) != last.verdict.highest
               ? Tr::phrase("A Defuser saved the pile.")
               : Tr::phrase("Bombs ignore the clovers' bonus.");
}

QString whatTheBombsDid(const View<UnexplodedCow>& view, const Players& players) {
    const std::vector<Challenge> judged = challengesOf(view);
    if (judged.empty()) {
        return {};
    }
    const Challenge& last = judged.back();
    if (!last.fuse) {
        const bool hasAWetBomb = std::ranges::any_of(allSeats(view.seatCount), [&](Seat seat) {
            return std::ranges::any_of(last.piles[seat], isBomb);
        });
        return hasAWetBomb ? Tr::tr("In the rain, a Bomb is wet and counts 10.") : QString();
    }
    const QString saved = last.defused.empty()
                              ? QString()
                              : Tr::tr("A Defuser saved %1.").arg(playerNames(players, last.defused));
    return QStringList{whatTheFuseDid(last, players), saved}.join(u' ').trimmed();
}

} // namespace gavestan::unexploded_cow
