#pragma once

#include "core/records/file_error.h"

#include <QTimer>

#include <chrono>
#include <functional>

namespace gavestan {

/// Tries a write again and again while the window carries on. On Windows a file cannot be replaced while a
/// backup or an antivirus program has it open, which is seldom for long.
class Retry : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds interval{250};

    // How long to go on trying.
    static constexpr std::chrono::seconds whilePlayGoesOn{10};
    static constexpr std::chrono::seconds whileSomebodyWaits{2};

    struct Task {
        /// Throws `FileError`.
        std::function<void()> attempt;
        std::function<void(const FileProblem&)> giveUp;
        /// What follows a success.
        std::function<void()> then = [] {};
    };

    explicit Retry(QObject* parent);

    /// The first attempt is made at once. A task that is still waiting gets its last one before that.
    void start(Task task, std::chrono::milliseconds patience);
    void cancel() { m_timer.stop(); }
    bool isWaiting() const { return m_timer.isActive(); }

private:
    void attempt();

    QTimer m_timer{this};
    Task m_task;
    std::chrono::milliseconds m_patience{};
};

} // namespace gavestan
