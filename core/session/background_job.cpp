#include "core/session/background_job.h"

#include <QCoreApplication>

namespace gavestan {

QThreadPool* jobPool() {
    // The application owns it, and so waits for the last job before it ends.
    static auto* const pool = new QThreadPool(QCoreApplication::instance());
    return pool;
}

} // namespace gavestan
