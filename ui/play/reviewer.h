#pragma once

#include "core/coach/review.h"
#include "core/store/record.h"

#include <QFutureWatcher>

namespace gavestan {

/// Reviews one finished game off the GUI thread, and keeps the result.
class Reviewer : public QObject {
    Q_OBJECT

public:
    explicit Reviewer(Record finished);
    ~Reviewer() override { m_work.cancel(); }
    Q_DISABLE_COPY_MOVE(Reviewer)

    const std::optional<Review>& result() const { return m_result; }
    /// From 0 to 1.
    double progress() const;

    /// Unless it has a result already.
    void start();
    void cancel();

signals:
    void progressed();
    void finished();

private:
    Record m_record;
    QFutureWatcher<Review> m_work;
    std::optional<Review> m_result;
};

} // namespace gavestan
