#pragma once

#include <QFutureWatcher>
#include <QThreadPool>

#include <functional>

namespace gavestan {

/// The one thread that writes in the background, in the order in which it is asked.
QThreadPool* diskThread();

/// One owner's writing, an errand at a time, so that a slow disk holds up no frame.
class DiskErrand {
public:
    DiskErrand();
    ~DiskErrand() { m_watcher.waitForFinished(); }
    Q_DISABLE_COPY_MOVE(DiskErrand)

    bool isUnderWay() const { return static_cast<bool>(m_then); }
    /// None may be under way. `work` must not throw. `then` is called on this thread, and may start the next.
    void start(std::function<void()> work, std::function<void()> then);
    /// Waits until none is under way.
    void finish();

private:
    void conclude();

    QFutureWatcher<void> m_watcher;
    std::function<void()> m_then;
};

} // namespace gavestan
