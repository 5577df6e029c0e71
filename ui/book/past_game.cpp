#include "ui/book/past_game.h"

#include "ui/present/game_ui.h"
#include "ui/present/record_seats.h"

#include <QSet>
#include <QtConcurrentMap>

namespace gavestan {
namespace {

/// It has no kind if the file holds no finished game.
struct Finding {
    PastGame game;
    std::optional<FileTrouble> trouble{};
};

void readInto(Finding& finding, const QList<Person>& people) {
    const ShelvedGame shelved = readShelved(finding.game.path);
    finding.trouble = shelved.trouble;
    if (!shelved.game || shelved.game->played.toMove()) {
        return;
    }
    const Record& record = shelved.game->record;
    const PlayedGame& played = shelved.game->played;
    PastGame& game = finding.game;
    game.id = record.id.isEmpty() ? game.path : record.id;
    game.started = record.started;
    game.kind = record.transcript.kind;
    game.players = playersOf(record, people);
    game.standings = played.standings();
    game.wasHelped = !record.helped.isEmpty();
    const auto view = played.view(Viewpoint::allCardsUp());
    for (const Award& award : uiOf(*game.kind).awards) {
        game.feats.push_back(award.measure(*view));
    }
}

ThrownGame thrownGame(const LoadedGame& game, const QList<Person>& people) {
    ThrownGame thrown{game.record.started, game.record.transcript.kind, {}};
    const Players players = playersOf(game.record, people);
    for (const Seat seat : whoHasPlayed(game.record, game.played)) {
        thrown.people.append(players[seat].personId());
    }
    return thrown;
}

} // namespace

std::optional<Seat> PastGame::seatOf(const QString& person) const {
    for (const Seat seat : allSeats(players.seatCount())) {
        if (players[seat].personId() == person) {
            return seat;
        }
    }
    return std::nullopt;
}

History readHistory(const DataFolder& folder, const QList<Person>& people, const IsCancelled& isCancelled) {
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
            readInto(finding, people);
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
            history.thrownAway.append(thrownGame(*thrown.game, people));
        }
    }
    std::ranges::sort(history.games, {}, [](const PastGame& game) {
        return std::pair(game.started.isValid() ? game.started.toMSecsSinceEpoch() : 0, QStringView(game.id));
    });
    return history;
}

} // namespace gavestan
