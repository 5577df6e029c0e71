#include "ui/play/reviewer.h"

#include "core/store/live_game.h"

#include <QPromise>
#include <QtConcurrentRun>

namespace gavestan {

Reviewer::Reviewer(Record finished) : m_record(std::move(finished)) {
    connect(&m_work, &QFutureWatcherBase::progressValueChanged, this, &Reviewer::progressed);
    connect(&m_work, &QFutureWatcherBase::resultReadyAt, this, [this] {
        m_result = m_work.result();
        emit this->finished();
    });
}

double Reviewer::progress() const {
    return static_cast<double>(m_work.progressValue()) / std::max(1, m_work.progressMaximum());
}

void Reviewer::start() {
    if (m_result) {
        return;
    }
    cancel();
    m_work.setFuture(QtConcurrent::run([record = m_record](QPromise<Review>& answer) {
        answer.setProgressRange(0, static_cast<int>(record.transcript.moves.size()));
        try {
            // With the game's own seed, so that whoever followed a hint is judged by that same hint.
            answer.addResult(review(
                record.transcript, LiveGame(load(record)).answers(), record.botSeed.value_or(BotSeed{}),
                [&] { return answer.isCanceled(); },
                [&](std::size_t done) { answer.setProgressValue(static_cast<int>(done)); }));
        } catch (const Cancelled&) {
            return; // nobody is waiting
        }
    }));
}

void Reviewer::cancel() {
    m_work.cancel();
    m_work.setFuture({});
}

} // namespace gavestan
