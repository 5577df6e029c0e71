#include "core/session/reviewer.h"

#include "core/records/live_game.h"

namespace gavestan {

Reviewer::Reviewer(Record finished)
    : m_record(std::move(finished)),
      m_job(
          [this](const Review& result) {
              m_result = result;
              emit this->finished();
          },
          [this] { emit failed(); }, [this] { emit progressed(); }) {}

void Reviewer::start() {
    if (m_result) {
        return;
    }
    m_job.start([record = m_record](const JobControl& job) {
        const auto moves = static_cast<double>(record.transcript.moves.size());
        // With the game's own seed, so that whoever followed a hint is judged by that same hint.
        return review(record.transcript, LiveGame(load(record)).answers(), record.botSeed.value_or(BotSeed{}),
                      record.heights(), job.isCancelled,
                      [&](std::size_t done) { job.reportProgress(static_cast<double>(done) / moves); });
    });
}

} // namespace gavestan
