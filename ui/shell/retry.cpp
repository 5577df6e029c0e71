#include "ui/shell/retry.h"

namespace gavestan {
namespace {

bool mayPass(const FileProblem& problem) {
    return problem.cause == FileProblem::Cause::Unwritable || problem.cause == FileProblem::Cause::Unreadable;
}

} // namespace

Retry::Retry(QObject* parent) : QObject(parent) {
    m_timer.setInterval(interval);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_patience -= interval;
        attempt();
    });
}

void Retry::start(Task task, std::chrono::milliseconds patience) {
    if (isWaiting()) {
        m_patience = {};
        attempt();
    }
    m_task = std::move(task);
    m_patience = patience;
    attempt();
}

void Retry::attempt() {
    m_timer.stop();
    const Task task = m_task; // what follows may start another
    try {
        task.attempt();
    } catch (const FileError& error) {
        if (m_patience >= interval && mayPass(error.problem())) {
            m_timer.start();
        } else {
            task.giveUp(error.problem());
        }
        return;
    }
    task.then();
}

} // namespace gavestan
