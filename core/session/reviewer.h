#pragma once

#include "core/coach/review.h"
#include "core/records/record.h"
#include "core/session/background_job.h"

namespace gavestan {

/// Reviews one finished game on another thread, and keeps the result.
class Reviewer : public QObject {
    Q_OBJECT

public:
    explicit Reviewer(Record finished);

    const std::optional<Review>& result() const { return m_result; }
    /// The share of the game that has been looked at, from 0 to 1.
    double progress() const { return m_job.progress(); }

    /// Does nothing if there is a result already.
    void start();
    void cancel() { m_job.cancel(); }

signals:
    void progressed();
    void finished();
    void failed();

private:
    Record m_record;
    std::optional<Review> m_result;
    BackgroundJob<Review> m_job;
};

} // namespace gavestan
