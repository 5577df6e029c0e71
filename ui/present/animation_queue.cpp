#include "ui/present/animation_queue.h"

#include <QScopedValueRollback>

namespace gavestan {

AnimationQueue::AnimationQueue(TableModel& table, QObject* parent) : QObject(parent), m_table(table) {
    m_clock.setStartValue(0.0);
    m_clock.setEndValue(1.0);
    connect(&m_clock, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
        if (m_current && m_clock.state() == QAbstractAnimation::Running) {
            emit progressed(share.toReal() * m_current->length());
        }
    });
    connect(&m_clock, &QAbstractAnimation::finished, this, [this] {
        end();
        run();
    });
}

void AnimationQueue::play(Steps steps) {
    std::ranges::move(steps, std::back_inserter(m_steps));
    if (m_state == State::Settled) {
        m_state = State::Playing;
    }
    run();
}

void AnimationQueue::skip() {
    if (m_state != State::Playing || m_paused) {
        return;
    }
    m_skipping = true;
    m_clock.stop();
    end();
    run();
}

void AnimationQueue::proceed() {
    if (m_state == State::Waiting) {
        m_state = State::Playing;
        run();
    }
}

void AnimationQueue::proceedUnasked() {
    if (m_state == State::Waiting) {
        m_steps.emplace_front(timing::read);
        proceed();
    }
}

void AnimationQueue::clear() {
    m_isHurrying = false;
    m_clock.stop();
    m_steps.clear();
    m_unheard.reset();
    m_skipping = false;
    m_state = State::Settled;
    if (std::exchange(m_current, std::nullopt)) {
        emit stepEnded();
    }
}

void AnimationQueue::setPaused(bool paused) {
    if (std::exchange(m_paused, paused) != paused) {
        emit pausedChanged();
    }
    if (m_clock.state() == (paused ? QAbstractAnimation::Running : QAbstractAnimation::Paused)) {
        m_clock.setPaused(paused);
    }
    run();
}

void AnimationQueue::run() {
    if (m_running) {
        return; // called from one of our own signals: the loop below goes on
    }
    const QScopedValueRollback running(m_running, true);
    while (m_state == State::Playing && !m_current && !m_paused) {
        if (m_steps.empty()) {
            stopAt(State::Settled);
        } else {
            const Step& step = m_current.emplace(std::move(m_steps.front()));
            m_steps.pop_front();
            begin(step);
        }
    }
}

void AnimationQueue::begin(const Step& step) {
    emit stepBegan(step);
    step.applyTo(m_table);
    const int atNormalPace = m_isHurrying ? step.hurriedLength() : step.length();
    const int length = m_skipping ? 0 : qRound(atNormalPace * timing::stretch(m_pace));
    const std::optional<Sound> sound = step.sound();
    if (length == 0) {
        m_unheard = sound ? sound : m_unheard;
        end();
        return;
    }
    if (sound) {
        emit sounded(*sound);
    }
    emit progressed(0);
    m_clock.setDuration(length);
    m_clock.start();
}

void AnimationQueue::end() {
    if (const auto step = std::exchange(m_current, std::nullopt)) {
        emit stepEnded();
        if (step->waits()) {
            stopAt(State::Waiting);
        }
    }
}

void AnimationQueue::stopAt(State state) {
    m_state = state;
    m_skipping = false;
    if (const auto sound = std::exchange(m_unheard, std::nullopt)) {
        emit sounded(*sound);
    }
    if (state == State::Waiting) {
        emit waiting();
    } else {
        emit settled();
    }
}

} // namespace gavestan
