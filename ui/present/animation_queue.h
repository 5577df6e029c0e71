#pragma once

#include "ui/present/step.h"

#include <QObject>
#include <QVariantAnimation>

#include <cstdint>
#include <deque>
#include <optional>

namespace gavestan {

/// Plays steps one after another, on the table's only clock. Skipping, and the instant pace, run the same
/// steps at zero length. Nothing ticks unless a step is playing.
class AnimationQueue : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Settled, Playing, Waiting };

    explicit AnimationQueue(TableModel& table, QObject* parent = nullptr);

    State state() const { return m_state; }

    void play(Steps steps);
    /// Finishes all that is queued, up to the next step that waits.
    void skip();
    /// Goes on from a step that waits.
    void proceed();
    /// As `proceed`, after time to read what is on the table.
    void proceedUnasked();
    /// Drops all that is queued, without a word.
    void clear();

    void setPace(Pace pace) { m_pace = pace; }
    void setHurrying(bool isHurrying) { m_isHurrying = isHurrying; }
    void setPaused(bool paused);
    bool isPaused() const { return m_paused; }

signals:
    /// The model changes between this and the first `progressed`.
    void stepBegan(const gavestan::Step& step);
    /// The step has run for `elapsed`, in milliseconds at the normal pace.
    void progressed(qreal elapsed);
    void stepEnded();
    void sounded(gavestan::Sound sound);
    void waiting();
    void settled();
    void pausedChanged();

private:
    void run();
    void begin(const Step& step);
    void end();
    void stopAt(State state);

    TableModel& m_table;
    QVariantAnimation m_clock{this};
    std::deque<Step> m_steps;
    std::optional<Step> m_current;
    /// Of the steps that had no time to be heard, only the last sounds.
    std::optional<Sound> m_unheard;
    State m_state = State::Settled;
    Pace m_pace = Pace::Normal;
    bool m_isHurrying = false;
    bool m_paused = false;
    bool m_skipping = false;
    bool m_running = false;
};

} // namespace gavestan
