#pragma once

#include "core/game/decision.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QtConcurrentRun>

#include <functional>
#include <optional>

namespace gavestan {

/// The threads that run all jobs. They are not Qt's global pool, because painting waits for that one when it
/// scales a large picture, and would stand still behind a long job.
QThreadPool* jobPool();

/// What a job's work can ask and tell, from its own thread.
struct JobControl {
    IsCancelled isCancelled;
    /// Takes the share of the work that is done, from 0 to 1.
    std::function<void(double)> reportProgress;
};

/// Work that runs on another thread, and gives its result on this one. Once the job is cancelled, started
/// again or destroyed, the earlier work's result never arrives. The work may end early by throwing
/// `Cancelled`. Any other exception is a failure, which its owner must deal with.
template <class Result>
class BackgroundJob {
public:
    using Work = std::function<Result(const JobControl&)>;

    BackgroundJob(
        std::function<void(const Result&)> onResult, std::function<void()> onFailure,
        std::function<void()> onProgress = [] {}) {
        QObject::connect(&m_watcher, &QFutureWatcherBase::resultReadyAt,
                         [this, onResult = std::move(onResult), onFailure = std::move(onFailure)] {
                             const std::optional<Result> result = m_watcher.result();
                             result ? onResult(*result) : onFailure();
                         });
        QObject::connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, std::move(onProgress));
    }

    ~BackgroundJob() { m_watcher.cancel(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    /// The work must own all that it uses, since it can outlive the job.
    void start(Work work) {
        cancel();
        m_watcher.setFuture(
            QtConcurrent::run(jobPool(), [work = std::move(work)](QPromise<std::optional<Result>>& promise) {
                promise.setProgressRange(0, progressSteps);
                try {
                    promise.addResult(work(
                        {[&] { return promise.isCanceled(); },
                         [&](double share) { promise.setProgressValue(qRound(share * progressSteps)); }}));
                } catch (const Cancelled&) {
                    return; // nobody is waiting
                } catch (const std::exception& error) {
                    qInfo("A background job has failed: %s", error.what());
                    promise.addResult(std::optional<Result>());
                }
            }));
    }

    void cancel() {
        m_watcher.cancel();
        m_watcher.setFuture({}); // which also drops a result that is already on its way
    }

    double progress() const { return static_cast<double>(m_watcher.progressValue()) / progressSteps; }

private:
    static constexpr int progressSteps = 1000;

    /// Its result is empty if the work has failed.
    QFutureWatcher<std::optional<Result>> m_watcher;
};

} // namespace gavestan
