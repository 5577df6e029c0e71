#include "core/store/autosave.h"

#include "core/store/seen_deals.h"

namespace gavestan {
namespace {

bool standsAlike(const Record& one, const Record& other) {
    return one.transcript == other.transcript && one.seats == other.seats && one.match == other.match;
}

/// A file with no id of ours is the game that it became when it was opened before, if that has not moved on.
QString likeliestId(const Record& record, const QList<UnfinishedGame>& autosaves) {
    const auto twin = std::ranges::find_if(autosaves, [&](const UnfinishedGame& other) {
        return isOurKindOfId(other.record.id) && standsAlike(other.record, record);
    });
    return isOurKindOfId(record.id) || twin == autosaves.end() ? record.id : twin->record.id;
}

/// A game that is taken up again was checked when it began, so only what has come since can have shown it
/// more.
bool wasSeen(const DataFolder& folder, const Family& family, const Record& record,
             const QList<UnfinishedGame>& others, bool isResumed) {
    const auto shows = [&](const UnfinishedGame& other) {
        const bool isBehind = leadsTo(other.record.transcript, record.transcript);
        return showsCardsOf(other.record, record, family) && !(isResumed && isBehind);
    };
    return std::ranges::any_of(others, shows) ||
           hasEndedGameShown(folder, record, family, isResumed ? record.id : QString());
}

} // namespace

Identity Autosave::take(const LoadedGame& game, const Family& family) {
    release();
    QList<UnfinishedGame> others = readAutosaves(m_folder);
    Record record = game.record;
    record.id = likeliestId(record, others);
    const bool keepsId = canKeep(record.id, game, others) && claim(record.id, game);
    const bool isResumed = keepsId && m_folder.has(DataFolder::Shelf::Autosave, record.id);
    if (!keepsId) {
        record.id = newGameId();
    }

    m_path = m_folder.fileOf(DataFolder::Shelf::Autosave, record.id);
    m_order = 1;
    for (const UnfinishedGame& other : std::as_const(others)) {
        m_order = std::max(m_order, other.record.order + 1);
        const bool isItsSource = other.record.id == game.record.id && standsAlike(other.record, game.record);
        const bool isItsLastGame = !game.record.id.isEmpty() && other.isOver &&
                                   idOfNextInMatch(other.record) == game.record.id &&
                                   m_folder.has(DataFolder::Shelf::Finished, other.record.id);
        if (other.path == m_path) {
            record.helped += other.record.helped; // an older copy must not wash out a hint
        } else if ((isItsSource || isItsLastGame) && !FileLock::isHeld(other.path)) {
            m_replaced.append(other.path);
        }
    }
    others.removeIf(
        [&](const UnfinishedGame& other) { return other.path == m_path || m_replaced.contains(other.path); });

    const bool isMarked = record.wasHelpedBy(Help::Seen) || record.wasHelpedBy(Help::Replay);
    if (!game.isFreshDeal && game.played.toMove() && !isMarked &&
        wasSeen(m_folder, family, record, others, isResumed)) {
        record.markHelped(Help::Seen);
    }
    return {record.id, record.helped};
}

void Autosave::save(const Record& record, const PlayedGame& played) {
    retryUnfiledGames();
    lock();
    m_untouched.clear();
    if (played.toMove()) {
        saveUnfinished(record);
    } else {
        m_unfiled.removeIf([&](const Record& waiting) { return waiting.id == record.id; });
        m_unfiled.append(record);
        saveFinished(record);
        m_unfiled.removeLast();
    }
    if (isUntouched(record, played)) {
        m_untouched = m_folder.fileOf(DataFolder::Shelf::Autosave, record.id);
    }
    // One that another program has open waits for the next save.
    m_replaced.removeIf([](const QString& path) { return QFile::remove(path) || !QFile::exists(path); });
}

void Autosave::release() {
    if (!m_untouched.isEmpty()) {
        QFile::remove(std::exchange(m_untouched, {}));
    }
    m_replaced.clear();
    m_lock.reset();
}

void Autosave::retryUnfiledGames() {
    m_unfiled.removeIf([this](const Record& record) {
        try {
            saveFinished(record);
            return true;
        } catch (const FileError&) {
            return false;
        }
    });
}

/// Whether the game can be saved under this id. A finished one always can, since it is filed only once.
bool Autosave::canKeep(const QString& id, const LoadedGame& game,
                       const QList<UnfinishedGame>& autosaves) const {
    using enum DataFolder::Shelf;
    if (!isOurKindOfId(id)) {
        return false;
    }
    const auto own = std::ranges::find(autosaves, m_folder.fileOf(Autosave, id), &UnfinishedGame::path);
    const bool continuesIt = own != autosaves.end() ? leadsTo(own->record.transcript, game.record.transcript)
                                                    : !m_folder.has(Autosave, id);
    return !game.played.toMove() ||
           (continuesIt && !m_folder.has(Finished, id) && !m_folder.has(ThrownAway, id));
}

/// Another copy of the program may be opening the same game at this moment, so its lock cannot wait.
bool Autosave::claim(const QString& id, const LoadedGame& game) {
    if (!game.played.toMove()) {
        return true;
    }
    m_path = m_folder.fileOf(DataFolder::Shelf::Autosave, id);
    if (game.isFreshDeal) { // a deal must not wait for the disk
        return !FileLock::isHeld(m_path);
    }
    lock();
    if (m_lock && m_lock->isAnothers()) {
        m_lock.reset();
    }
    return m_lock.has_value();
}

void Autosave::lock() {
    QDir().mkpath(m_folder.pathOf(DataFolder::Shelf::Autosave));
    if (m_lock) {
        m_lock->renew();
    } else {
        m_lock.emplace(m_path);
    }
}

void Autosave::saveUnfinished(Record record) const {
    record.order = m_order;
    m_folder.write(DataFolder::Shelf::Autosave, record);
}

/// Whatever stops this half way, `findUnfinishedGames` can complete it.
void Autosave::saveFinished(const Record& record) const {
    const bool holdsItsMatch = matchGoesOn(record.match, load(record).played.standings());
    if (holdsItsMatch) {
        saveUnfinished(record);
    }
    try {
        if (!m_folder.has(DataFolder::Shelf::Finished, record.id)) {
            m_folder.write(DataFolder::Shelf::Finished, record);
        }
    } catch (const FileError&) {
        saveUnfinished(record);
        throw;
    }
    if (!holdsItsMatch) {
        QFile::remove(m_folder.fileOf(DataFolder::Shelf::Autosave, record.id));
    }
}

} // namespace gavestan
