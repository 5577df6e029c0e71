#include "ui/screens/book/figures.h"

#include "ui/present/game_ui.h"

#include <QHash>

namespace gavestan {
namespace {

/// Later guests come and go, and so share a row.
bool isSameRival(const Player& one, const Player& other) {
    if (one.isPerson() || other.isPerson()) {
        return one.isPerson() == other.isPerson() &&
               (one.id == other.id || (one.guestNumber > 1 && other.guestNumber > 1));
    }
    return one.character == other.character && (one.character || one.bot == other.bot);
}

void countRivals(QList<Rivalry>& rivalries, const PastGame& game, Seat own) {
    QList<const Player*> met{&game.players[own]};
    for (const Seat seat :
         without(inRankOrder(game.standings, game.players.seatCount()), game.players.sides().partyOf(own))) {
        const Player& rival = game.players[seat];
        if (std::ranges::any_of(met, [&](const Player* other) { return isSameRival(rival, *other); })) {
            continue;
        }
        met.append(&rival);
        const auto known = std::ranges::find_if(
            rivalries, [&](const Rivalry& with) { return isSameRival(rival, with.rival); });
        Rivalry& rivalry = known == rivalries.end() ? rivalries.emplaceBack() : *known;
        rivalry.rival = rival;
        rivalry.count(game.standings[own], game.standings[seat]);
    }
}

void countGame(Figures& figures, const PastGame& game, Seat own) {
    const bool won = hasWon(game.standings, own);
    ++figures.played;
    figures.won += won ? 1 : 0;
    figures.streak = won ? figures.streak + 1 : 0;
    figures.bestStreak = std::max(figures.bestStreak, figures.streak);
    figures.wonWithHelp += won && game.wasHelped ? 1 : 0;
    figures.wonWithClovers += won && game.players[own].clovers != Clovers::None ? 1 : 0;
    if (game.stop) {
        ++figures.playedOnTheJourney;
        figures.wonOnTheJourney += won ? 1 : 0;
    } else {
        figures.playedInSides += game.players.sides().empty() ? 0 : 1;
        countRivals(figures.rivalries, game, own);
    }
}

EarnedAward tallied(const GameUi& ui, std::size_t award, const QString& person,
                    const QList<PastGame>& games) {
    QHash<QString, int> tallies{{person, 0}};
    int atHome = 0;
    for (const PastGame& game : games) {
        for (const Seat seat :
             game.kind == &ui.kind && !game.puzzle ? game.players.peoplesChairs() : Seats()) {
            if (!game.players[seat].isVisitor) {
                int& tally = tallies[game.players[seat].id];
                tally = ui.awards[award].with(tally, game.feats[award][seat]);
            }
            if (game.players[seat].id == person && game.isFamilyGame()) {
                atHome = ui.awards[award].with(atHome, game.feats[award][seat]);
            }
        }
    }
    const int own = tallies.value(person);
    return {&ui.awards[award], own, own > atHome, own == std::ranges::max(tallies.values())};
}

QList<EarnedAward> awardsOf(const QString& person, const GameKind* kind, const QList<PastGame>& games) {
    QList<EarnedAward> awards;
    for (const GameUi& ui : allGameUis()) {
        for (std::size_t award = 0; (kind == nullptr || kind == &ui.kind) && award < ui.awards.size();
             ++award) {
            if (const EarnedAward earned = tallied(ui, award, person, games); earned.tally > 0) {
                awards.append(earned);
            }
        }
    }
    return awards;
}

} // namespace

Figures figuresOf(const QString& person, const GameKind* kind, const QList<PastGame>& games,
                  const QList<ThrownGame>& thrownAway) {
    QList<QDateTime> givenUp;
    for (const ThrownGame& game : thrownAway) {
        if (game.people.contains(person) && (kind == nullptr || game.kind == kind)) {
            givenUp.append(game.started);
        }
    }
    Figures figures;
    for (const PastGame& game : games) {
        const std::optional<Seat> seat = game.players.seatOf(person);
        if (!seat || game.puzzle || (kind != nullptr && game.kind != kind)) {
            continue;
        }
        if (givenUp.removeIf([&](const QDateTime& started) { return started < game.started; }) > 0) {
            figures.streak = 0;
        }
        countGame(figures, game, *seat);
    }
    figures.streak = givenUp.isEmpty() ? figures.streak : 0;
    std::ranges::stable_sort(figures.rivalries, {}, [](const Rivalry& with) {
        return std::pair(!with.rival.isPerson(), -with.games());
    });

    figures.awards = awardsOf(person, kind, games);
    return figures;
}

} // namespace gavestan
