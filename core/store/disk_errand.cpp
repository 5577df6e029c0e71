#include "core/store/disk_errand.h"

#include <QCoreApplication>
#include <QPromise>

namespace gavestan {

QThreadPool* diskThread() {
    static auto* const pool = [] {
        auto* one = new QThreadPool(QCoreApplication::instance());
        one->setMaxThreadCount(1);
        return one;
    }();
    return pool;
}

DiskErrand::DiskErrand() {
    QObject::connect(&m_watcher, &QFutureWatcherBase::finished, [this] {
        if (isUnderWay() && m_watcher.future().isFinished()) {
            conclude();
        }
    });
}

void DiskErrand::start(std::function<void()> work, std::function<void()> then) {
    m_then = std::move(then);
    // Not QtConcurrent's, whose work a waiting thread would take out of its turn.
    const auto promise = std::make_shared<QPromise<void>>();
    promise->start();
    m_watcher.setFuture(promise->future());
    diskThread()->start([promise, work = std::move(work)] {
        work();
        promise->finish();
    });
}

void DiskErrand::finish() {
    while (isUnderWay()) {
        m_watcher.waitForFinished();
        conclude();
    }
}

void DiskErrand::conclude() {
    std::exchange(m_then, {})();
}

} // namespace gavestan
