#include "ui/words/side_wording.h"

#include "ui/words/current_language.h"
#include "ui/words/phrase.h"
#include "ui/words/player_wording.h"

namespace gavestan {
namespace {

bool isTheAnimals(const Players& players, Side side) {
    return players.peopleOn(side).empty() && !players.peopleOn(otherThan(side)).empty();
}

bool isTheFamily(const Players& players, Side side) {
    return players.peopleOn(side).size() > 1 && players.peopleOn(otherThan(side)).empty();
}

} // namespace

QString artOf(Side side) {
    return side == Side::First ? QStringLiteral("side-a") : QStringLiteral("side-b");
}

QString sideName(const Players& players, Side side) {
    if (isTheAnimals(players, side)) {
        return Tr::tr("Animals", "a side");
    }
    if (isTheFamily(players, side)) {
        return Tr::tr("Family", "a side");
    }
    const Seats people = players.peopleOn(side);
    return Tr::tr("%1's side")
        .arg(playerName(players[(people.empty() ? players.sides().seatsOn(side) : people).front()]));
}

QString partyName(const Players& players, Seat seat) {
    return players.sides().empty() ? playerName(players[seat]) : sideName(players, players.sides()[seat]);
}

QString sidesInWords(const Players& players) {
    //: Two lists of names.
    return Tr::tr("Sides: %1 against %2.")
        .arg(playerNames(players, players.sides().seatsOn(Side::First)),
             playerNames(players, players.sides().seatsOn(Side::Second)));
}

QString sizesInWords(int first, int second) {
    return Tr::tr("%1 against %2").arg(digits(first), digits(second));
}

QString sideWinsInWords(const Players& players, Side side, Prize prize) {
    const bool isMatch = prize == Prize::Match;
    if (isTheAnimals(players, side)) {
        return isMatch ? Tr::tr("The animals win the match!") : Tr::tr("The animals win!");
    }
    if (isTheFamily(players, side)) {
        return isMatch ? Tr::tr("The family wins the match!") : Tr::tr("The family wins!");
    }
    return (isMatch ? Tr::tr("%1 wins the match!") : Tr::tr("%1 wins the game!"))
        .arg(sideName(players, side));
}

QString certainWinnerInWords(const Players& players, Seat winner) {
    return Tr::tr("Nobody can catch %1 now.").arg(playerNames(players, players.sides().partyOf(winner)));
}

} // namespace gavestan
