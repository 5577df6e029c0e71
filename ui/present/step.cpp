#include "ui/present/step.h"

namespace gavestan {

Step& Step::add(Zone zone, Face face, int count) {
    return change([=](TableModel& table) {
        for (int added = 0; added < count; ++added) {
            table.cards().add(zone, face);
        }
    });
}

Step& Step::move(const CardMove& move, int count) {
    m_cardsMoved += count;
    return change([=](TableModel& table) {
        for (int moved = 0; moved < count; ++moved) {
            table.cards().move(move);
        }
    });
}

Step& Step::flip(Zone zone, Face before, Face after) {
    ++m_cardsMoved;
    return change([=](TableModel& table) { table.cards().flip(zone, before, after); });
}

Step& Step::reface(Zone zone, const std::function<FaceCode(FaceCode)>& changed) {
    return change([=](TableModel& table) { table.cards().reface(zone, changed); });
}

Step& Step::edit(Seat seat, const std::function<void(SeatStatus&)>& edit) {
    return change([=](TableModel& table) {
        SeatStatus status = table.seats().statuses()[seat];
        edit(status);
        table.seats().setStatus(seat, status);
    });
}

Step& Step::light(const Seats& seats) {
    return change([=](TableModel& table) { table.seats().light(seats); });
}

Step& Step::say(const Phrase& line) {
    return change([=](TableModel& table) { table.say(line); });
}

Step& Step::onStage(bool isOnStage) {
    return change([=](TableModel& table) { table.setOnStage(isOnStage); });
}

Step& Step::change(Change change) {
    m_changes.push_back(std::move(change));
    return *this;
}

Step& Step::with(Sound sound) {
    m_sound = sound;
    return *this;
}

Step& Step::with(const Effect& effect) {
    m_effect = effect;
    return *this;
}

Step& Step::with(Reaction reaction) {
    m_reactions.push_back(reaction);
    return *this;
}

Step& Step::withConfetti() {
    m_hasConfetti = true;
    return *this;
}

Step& Step::lastingAtLeast(int length) {
    m_motion.rest += std::max(0, length - this->length());
    return *this;
}

Step& Step::about(Seat seat) {
    m_subject = seat;
    return *this;
}

Step& Step::told(Telling telling) {
    m_telling = telling;
    return *this;
}

Step& Step::inAHurry(int length) {
    m_hurriedLength = length;
    return *this;
}

Step& Step::thenWait() {
    m_waits = true;
    return *this;
}

void Step::applyTo(TableModel& table) const {
    for (const Change& change : m_changes) {
        change(table);
    }
}

int Step::length() const {
    return m_motion.duration + m_motion.stagger * std::max(0, m_cardsMoved - 1) + m_motion.rest;
}

Step turnOfTheDay(const DayBegan& began) {
    return Step(timing::newDay).with(sound::newDay).change([began](TableModel& table) {
        table.setDay(began.day);
    });
}

} // namespace gavestan
