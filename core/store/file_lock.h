#pragma once

#include <QLockFile>

#include <chrono>

namespace gavestan {

/// Keeps other copies of the program away from a file, for as long as it lives. Only a program that is
/// running on this computer can hold one: a lock that is dead, empty, damaged or another computer's is taken
/// over.
class FileLock {
public:
    /// It waits for `patience` at most.
    explicit FileLock(const QString& path, std::chrono::milliseconds patience = {});

    /// False also where no lock can be made at all, as on a full disk, so that the write itself gets its say.
    bool isAnothers() const { return m_isAnothers; }
    /// Takes it again if its file has gone, as it does when the folder is deleted.
    void renew();

    static bool isHeld(const QString& path);
    /// Removes the locks in a folder that nobody holds, such as those of a program that was killed.
    static void removeDeadIn(const QString& folder);

private:
    void take(std::chrono::milliseconds patience);

    QString m_path;
    QLockFile m_lock;
    bool m_isAnothers = false;
};

} // namespace gavestan
