#include "ui/book/past_game.h"

#include "ui/games.h"
#include "ui/model/casting.h"

#include <QSet>
#include <QtConcurrentMap>
#include <QtConcurrentRun>

namespace gavestan {
namespace {

/// It has no kind if the file holds no finished game.
struct Finding {
    PastGame game;
    QString setAsideAs{};
};

void readInto(Finding& finding, const QList<Person>& people) {
    const ShelvedGame shelved = readShelved(finding.game.path);
    finding.setAsideAs = shelved.setAsideAs;
    if (!shelved.game || shelved.game->played.toMove()) {
        return;
    }
    const auto& [record, played] = *shelved.game;
    PastGame& game = finding.game;
    game.id = record.id.isEmpty() ? game.path : record.id;
    game.started = record.started;
    game.kind = record.transcript.kind;
    game.cast = castOf(record, people);
    game.standings = played.standings();
    game.wasHelped = !record.helped.isEmpty();
    const auto view = played.view(Viewpoint::allCardsUp());
    for (const Award& award : uiOf(*game.kind).awards) {
        game.feats.push_back(award.measure(*view));
    }
}

} // namespace

std::optional<Seat> PastGame::seatOf(const QString& person) const {
    for (const Seat seat : allSeats(cast.seatCount())) {
        if (cast[seat].person == person) {
            return seat;
        }
    }
    return std::nullopt;
}

History readHistory(const DataFolder& folder, const QList<Person>& people, const IsCancelled& isCancelled) {
    std::vector<Finding> findings;
    for (const QString& path : folder.finishedGames()) {
        findings.emplace_back().game.path = path;
    }
    QThreadPool readers; // in the global pool, this thread would take up a core by waiting
    QtConcurrent::blockingMap(&readers, findings, [&](Finding& finding) {
        if (!isCancelled || !isCancelled()) {
            readInto(finding, people);
        }
    });

    History history;
    QSet<QString> ids;
    for (Finding& finding : findings) {
        if (!finding.setAsideAs.isEmpty()) {
            history.setAside.append(finding.setAsideAs);
        } else if (finding.game.kind != nullptr && !ids.contains(finding.game.id)) {
            ids.insert(finding.game.id);
            history.games.append(std::move(finding.game));
        }
    }
    std::ranges::sort(history.games, {}, [](const PastGame& game) {
        return std::pair(game.started.isValid() ? game.started.toMSecsSinceEpoch() : 0, QStringView(game.id));
    });
    return history;
}

QFuture<History> readHistoryInBackground(const DataFolder& folder, const QList<Person>& people) {
    return QtConcurrent::run([path = folder.path(), people](QPromise<History>& answer) {
        answer.addResult(readHistory(DataFolder(path), people, [&] { return answer.isCanceled(); }));
    });
}

} // namespace gavestan
