#include "core/store/autosave.h"

#include "core/store/record_reader.h"
#include "core/store/record_writer.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace gavestan {
namespace {

using Shelf = DataFolder::Shelf;

QString newGameId() {
    return QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-") +
           QString::number(QRandomGenerator::system()->generate(), 16).rightJustified(8, u'0');
}

/// An id becomes a file's name, and a record may come from anywhere.
bool isOurKindOfId(const QString& id) {
    static const QRegularExpression form(
        QRegularExpression::anchoredPattern("[0-9]{8}-[0-9]{6}-[0-9a-f]{8}"));
    return form.match(id).hasMatch();
}

/// Null if another has it. A lock whose program has died is taken over.
std::unique_ptr<QLockFile> lockOn(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() || lock->error() != QLockFile::LockFailedError ? std::move(lock) : nullptr;
}

} // namespace

QString Autosave::hold(const Record& record) {
    release();
    QDir().mkpath(m_folder.pathOf(Shelf::Autosave));
    QString id = record.id;
    if (!isOurKindOfId(id) || !lock(id) || isAnothersId(record)) {
        id = newGameId();
        lock(id);
    }
    return id;
}

void Autosave::save(const Record& record, const PlayedGame& played) {
    const bool isOver = !played.toMove();
    if (isOver && !QFile::exists(m_folder.fileOf(Shelf::Finished, record.id)) &&
        std::ranges::count(m_unfiled, record.id, &Record::id) == 0) {
        m_unfiled.append(record);
    }
    write(Shelf::Autosave, record);
    while (!m_unfiled.isEmpty()) {
        write(Shelf::Finished, m_unfiled.first());
        m_unfiled.removeFirst();
    }
    if (const auto awaited = std::exchange(m_nextMatch, std::nullopt); awaited && awaited == record.match) {
        forget(m_matchSoFar);
    }
    if (isOver && matchGoesOn(record.match, played.standings())) {
        m_matchSoFar = record.id;
        m_nextMatch = record.match->after(played.standings());
    } else if (isOver) {
        m_spent = record.id;
    }
}

void Autosave::release() {
    forget(std::exchange(m_spent, {}));
    m_lock.reset();
}

void Autosave::forget(const QString& id) const {
    if (QFile::exists(m_folder.fileOf(Shelf::Finished, id))) {
        QFile::remove(m_folder.fileOf(Shelf::Autosave, id));
    }
}

bool Autosave::discard(const QString& path) {
    const auto lock = lockOn(path);
    return lock && QFile::remove(path);
}

bool Autosave::lock(const QString& id) {
    m_lock = lockOn(m_folder.fileOf(Shelf::Autosave, id));
    return m_lock != nullptr;
}

/// As it is for a copy that was saved earlier in the game.
bool Autosave::isAnothersId(const Record& record) const {
    return std::ranges::any_of(std::array{Shelf::Autosave, Shelf::Finished}, [&](Shelf shelf) {
        try {
            return readRecord(m_folder.fileOf(shelf, record.id)).record.transcript != record.transcript;
        } catch (const RecordError& error) {
            return error.problem().cause != RecordProblem::Cause::NoSuchFile;
        }
    });
}

void Autosave::write(Shelf shelf, const Record& record) const {
    QDir().mkpath(m_folder.pathOf(shelf));
    writeRecord(record, m_folder.fileOf(shelf, record.id));
}

} // namespace gavestan
