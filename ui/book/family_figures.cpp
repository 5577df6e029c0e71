#include "ui/book/family_figures.h"

#include <QTimeZone>

namespace gavestan {

QList<FamilyTally> leadersOf(const GameKind* kind, const QList<PastGame>& games) {
    QMap<QString, FamilyTally> byPerson;
    for (const PastGame& game : games) {
        const bool counts = game.isFamilyGame() && (kind == nullptr || game.kind == kind);
        for (const Seat seat : counts ? game.players.peoplesChairs() : Seats()) {
            if (const Player& person = game.players[seat]; !person.isVisitor) {
                FamilyTally& tally = byPerson[person.id];
                tally = {person, tally.won + (soleWinner(game.standings) == seat ? 1 : 0), tally.played + 1};
            }
        }
    }
    QList<FamilyTally> leaders = byPerson.values();
    std::ranges::stable_sort(leaders, {},
                             [](const FamilyTally& tally) { return std::pair(-tally.won, tally.played); });
    for (FamilyTally& tally : leaders) {
        tally.leads = tally.won > 0 && tally.won == leaders.first().won;
    }
    return leaders;
}

QList<FamilyTally> tonightsLeaders(const QList<PastGame>& games, const QDateTime& now) {
    const QTime dawn(5, 0);
    const QDateTime since(now.date().addDays(now.time() < dawn ? -1 : 0), dawn, now.timeZone());
    QList<PastGame> tonights;
    std::ranges::copy_if(games, std::back_inserter(tonights),
                         [&, until = since.addDays(1)](const PastGame& game) {
                             return game.started >= since && game.started < until;
                         });
    return leadersOf(nullptr, tonights);
}

} // namespace gavestan
