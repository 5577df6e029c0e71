#include "core/store/seen_deals.h"

#include "core/records/game_id.h"
#include "core/records/record_reader.h"
#include "core/records/whole_file.h"
#include "core/store/sitters.h"

namespace gavestan {
namespace {

bool isSameDeal(const Transcript& one, const Transcript& other) {
    return one.kind == other.kind && one.deal == other.deal && one.decks.front() == other.decks.front();
}

QStringList peopleOf(const Record& record, const Family& family) {
    QStringList ids;
    const PerSeat<std::optional<Person>> sitters = sittersOf(record, family);
    for (const Seat seat : allSeats(record.transcript.seatCount)) {
        if (sitters[seat]) {
            ids.append(sitters[seat]->id);
        }
    }
    for (const Leaver& leaver : record.leavers) {
        ids.append(family.presentId(leaver.person));
    }
    return ids;
}

/// The games on a shelf that have the same cards as `game`.
QList<Record> sameDealsOn(const DataFolder& folder, DataFolder::Shelf shelf, const Transcript& game,
                          const QString& since) {
    // Looking for the deck as we write it takes a fraction of the time that parsing every file would.
    const QByteArray deck = jsonText(namesToJson(game.kind->facts().cardNames, game.decks.front())).toUtf8();
    const QString first = folder.pathOf(shelf) + u'/' + since;
    QList<Record> found;
    for (const QString& path : folder.filesOn(shelf)) {
        try {
            if (const QByteArray bytes = path < first ? QByteArray() : readWholeFile(path);
                bytes.contains(deck)) {
                found.append(parseRecord(bytes).record);
            }
        } catch (const FileError&) {
            continue; // the record book tells of it
        }
    }
    found.removeIf([&](const Record& other) { return !isSameDeal(other.transcript, game); });
    return found;
}

} // namespace

bool showsCardsOf(const Record& other, const Record& record, const Family& family) {
    const QStringList playing = peopleOf(record, family);
    const QStringList seeing = peopleOf(other, family);
    // Anybody may have watched a game among bots.
    return isSameDeal(other.transcript, record.transcript) && !playing.isEmpty() &&
           (seeing.isEmpty() || std::ranges::find_first_of(playing, seeing) != playing.end());
}

bool hasEndedGameShown(const DataFolder& folder, const Record& record, const Family& family,
                       const QString& since) {
    using enum DataFolder::Shelf;
    const QList<Record> played = sameDealsOn(folder, Finished, record.transcript, since) +
                                 sameDealsOn(folder, ThrownAway, record.transcript, since);
    return std::ranges::any_of(played,
                               [&](const Record& other) { return showsCardsOf(other, record, family); }) ||
           (!peopleOf(record, family).isEmpty() &&
            !sameDealsOn(folder, Watched, record.transcript, {}).isEmpty());
}

void noteWatched(const DataFolder& folder, Record finished) {
    using enum DataFolder::Shelf;
    if (!folder.has(Finished, finished.id) &&
        sameDealsOn(folder, Watched, finished.transcript, {}).isEmpty()) {
        finished.id = newGameId();
        folder.write(Watched, finished);
    }
}

} // namespace gavestan
