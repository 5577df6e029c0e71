#pragma once

#include "core/game/weather.h"
#include "ui/present/sound.h"
#include "ui/present/table_model.h"
#include "ui/present/timings.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace gavestan {

/// A value of the game's own enum of effects, which its skin draws.
using EffectCode = Code<struct EffectTag>;

/// Something drawn over the table for the length of a step, between a seat and a card.
struct Effect {
    EffectCode code;
    Seat seat{};
    /// The zone and the face find the card.
    Zone zone{};
    Face face{};
};

/// How a seat takes what happened. Only bots show it, and they speak only now and then.
struct Reaction {
    Seat seat{};
    Mood mood = Mood::Calm;
    std::optional<Cue> cue{};
};

/// One beat of the table: changes to its model, made together, and how they look and sound.
class Step {
public:
    /// When the sentence of a step's event is given. An event with no steps is only told aloud.
    enum class Telling : std::uint8_t { Before, After, AloudAfter };

    using Change = std::function<void(TableModel&)>;

    explicit Step(Motion motion = timing::atOnce) : m_motion(motion) {}

    Step& add(Zone zone, Face face, int count = 1);
    Step& move(const CardMove& move, int count = 1);
    Step& flip(Zone zone, Face before, Face after);
    Step& reface(Zone zone, const std::function<FaceCode(FaceCode)>& changed);
    Step& edit(Seat seat, const std::function<void(SeatStatus&)>& edit);
    Step& light(const Seats& seats);
    Step& say(const Phrase& line);
    Step& onStage(bool isOnStage);
    Step& change(Change change);

    Step& with(Sound sound);
    Step& with(const Effect& effect);
    Step& with(Reaction reaction);
    Step& withConfetti();
    /// The caption shows this seat's portrait.
    Step& about(Seat seat);
    Step& told(Telling telling);
    Step& lastingAtLeast(int length);
    /// Its length while the queue hurries.
    Step& inAHurry(int length);
    /// The queue stops after this step until a person has seen enough.
    Step& thenWait();

    void applyTo(TableModel& table) const;

    const Motion& motion() const { return m_motion; }
    /// The step's length, in milliseconds at the normal pace.
    int length() const;
    std::optional<Sound> sound() const { return m_sound; }
    const std::optional<Effect>& effect() const { return m_effect; }
    bool hasConfetti() const { return m_hasConfetti; }
    const std::vector<Reaction>& reactions() const { return m_reactions; }
    std::optional<Seat> subject() const { return m_subject; }
    Telling telling() const { return m_telling; }
    int hurriedLength() const { return m_hurriedLength.value_or(length()); }
    bool waits() const { return m_waits; }

private:
    Motion m_motion;
    std::vector<Change> m_changes;
    int m_cardsMoved = 0;
    std::optional<Sound> m_sound;
    std::optional<Effect> m_effect;
    bool m_hasConfetti = false;
    std::vector<Reaction> m_reactions;
    std::optional<Seat> m_subject;
    Telling m_telling = Telling::Before;
    std::optional<int> m_hurriedLength;
    bool m_waits = false;
};

using Steps = std::vector<Step>;

Step turnOfTheDay(const DayBegan& began);

} // namespace gavestan
