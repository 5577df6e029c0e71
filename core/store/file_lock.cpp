#include "core/store/file_lock.h"

#include <QDir>

namespace gavestan {
namespace {

QString lockFileOf(const QString& path) {
    return path + ".lock";
}

} // namespace

FileLock::FileLock(const QString& path, std::chrono::milliseconds patience)
    : m_path(lockFileOf(path)), m_lock(m_path) {
    m_lock.setStaleLockTime(0); // a game can be on the table for days
    take(patience);
}

void FileLock::renew() {
    if (!QFile::exists(m_path)) {
        m_lock.unlock();
        take({});
    }
}

bool FileLock::isHeld(const QString& path) {
    return QFile::exists(lockFileOf(path)) && FileLock(path).isAnothers();
}

void FileLock::removeDeadIn(const QString& folder) {
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
        if (file.fileName().endsWith(lockFileOf({}))) {
            QLockFile(file.filePath()).removeStaleLockFile();
        }
    }
}

void FileLock::take(std::chrono::milliseconds patience) {
    if (!QFileInfo(m_path).dir().exists()) { // on Windows, Qt would warn of it at every try
        m_isAnothers = false;
        return;
    }
    // The system itself knows of a living holder, and does not let its lock be removed.
    const bool isTaken = m_lock.tryLock() ||
                         ((m_lock.removeStaleLockFile() || patience.count() > 0) && m_lock.tryLock(patience));
    m_isAnothers = !isTaken && m_lock.error() == QLockFile::LockFailedError;
}

} // namespace gavestan
