#include "ui/progress/past_game.h"

#include "core/records/new_games.h"
#include "ui/present/game_ui.h"
#include "ui/progress/stop_games.h"
#include "ui/words/record_seats.h"

#include <QSet>
#include <QtConcurrentMap>

namespace gavestan {
namespace {

/// It has no kind if the file holds no finished game.
struct Finding {
    PastGame game;
    std::optional<FileTrouble> trouble{};
};

void readInto(Finding& finding, const Family& family) {
    const ShelvedGame shelved = readShelved(finding.game.path);
    finding.trouble = shelved.trouble;
    if (shelved.game && !shelved.game->played.toMove()) {
        finding.game = PastGame::of(*shelved.game, finding.game.path, family);
    }
}

ThrownGame thrownGame(const LoadedGame& game, const Family& family) {
    ThrownGame thrown{game.record.started, game.record.transcript.kind, {}};
    const Players players = playersOf(game.record, family);
    for (const Seat seat : whoHasPlayed(game.record, game.played)) {
        thrown.people.append(players[seat].id);
    }
    return thrown;
}

} // namespace

PastGame PastGame::of(const LoadedGame& finished, const QString& path, const Family& family) {
    const Record& record = finished.record;
    const auto view = finished.played.view(Viewpoint::allCardsUp());
    PastGame game{.path = path,
                  .id = record.id.isEmpty() ? path : record.id,
                  .started = record.started,
                  .finished = record.finished.isValid() ? record.finished : record.started,
                  .kind = record.transcript.kind,
                  .players = playersOf(record, family),
                  .standings = view->standings,
                  .wasHelped = !record.helped.isEmpty(),
                  .week = record.transcript.week,
                  .feats = {},
                  .matchWinners = matchAfter(finished).value_or(Match()).winners(),
                  .stop = record.stop,
                  .stars = starsEarned(record, *view),
                  .puzzle = record.puzzle};
    for (const Award& award : uiOf(*game.kind).awards) {
        game.feats.push_back(award.measure(*view));
    }
    return game;
}

void PastGame::follow(const Family& family) {
    for (const Seat seat : players.peoplesChairs()) {
        if (const std::optional<Person> person = family.withId(players[seat].id);
            person && person->id == players[seat].id) {
            players.replace(seat, players[seat].inTheLikenessOf(*person));
        }
    }
}

History readHistory(const DataFolder& folder, const Family& family, const IsCancelled& isCancelled) {
    std::vector<Finding> findings;
    // A game's own file comes before any copy of it, whose name is longer.
    QStringList paths = folder.filesOn(DataFolder::Shelf::Finished);
    std::ranges::sort(paths, {}, &QString::size);
    for (const QString& path : std::as_const(paths)) {
        findings.emplace_back().game.path = path;
    }
    QThreadPool readers; // in the jobs' own pool, this thread would take up a core by waiting
    QtConcurrent::blockingMap(&readers, findings, [&](Finding& finding) {
        if (!isCancelled || !isCancelled()) {
            readInto(finding, family);
        }
    });

    History history;
    QSet<QString> ids;
    for (Finding& finding : findings) {
        if (finding.trouble) {
            history.troubles.append(*finding.trouble);
        } else if (finding.game.kind != nullptr && !ids.contains(finding.game.id)) {
            ids.insert(finding.game.id);
            history.games.append(std::move(finding.game));
        }
    }
    for (const QString& path : folder.filesOn(DataFolder::Shelf::ThrownAway)) {
        const ShelvedGame thrown = readShelved(path);
        if (thrown.trouble) {
            history.troubles.append(*thrown.trouble);
        } else if (thrown.game && !ids.contains(thrown.game->record.id)) {
            history.thrownAway.append(thrownGame(*thrown.game, family));
        }
    }
    std::ranges::sort(history.games, {}, [](const PastGame& game) {
        return std::pair(game.started.isValid() ? game.started.toMSecsSinceEpoch() : 0, QStringView(game.id));
    });
    return history;
}

} // namespace gavestan
