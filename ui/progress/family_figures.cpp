#include "ui/progress/family_figures.h"

#include <QTimeZone>

namespace gavestan {

QList<FamilyTally> leadersOf(const GameKind* kind, const QList<PastGame>& games) {
    QMap<QString, FamilyTally> byPerson;
    for (const PastGame& game : games) {
        const bool counts = !game.puzzle && (kind == nullptr || game.kind == kind);
        for (const Seat seat : counts ? game.players.peoplesChairs() : Seats()) {
            if (const Player& person = game.players[seat]; !person.isVisitor) {
                FamilyTally& tally = byPerson[person.id];
                tally = {person, tally.won + (hasWon(game.standings, seat) ? 1 : 0), tally.played + 1,
                         tally.onTheJourney + (game.stop ? 1 : 0)};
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

QList<FamilyTally> tonightsLeaders(QList<PastGame> games, const QDateTime& now) {
    constexpr std::chrono::hours longestBreak{4};
    games.removeIf([&](const PastGame& game) { return !game.finished.isValid() || game.finished > now; });
    std::ranges::sort(games, std::greater(), &PastGame::finished);
    QDateTime since = now;
    const auto earlier = std::ranges::find_if(games, [&](const PastGame& game) {
        return game.finished.addDuration(longestBreak) < std::exchange(since, game.finished);
    });
    return leadersOf(nullptr, {games.begin(), earlier});
}

} // namespace gavestan
