#pragma once

#include "core/session/meetings.h"
#include "ui/words/cue.h"
#include "ui/words/phrase.h"

#include <span>

// What each animal can say. They boast and grumble, and never belittle a player.
namespace gavestan {

struct VoiceLine {
    Cue cue{};
    /// In English, to be translated.
    const char* words = nullptr;
};

/// A person's portrait has none.
std::span<const VoiceLine> linesOf(Portrait portrait);

/// Some lines name a person, and some give that person's record against the speaker.
Phrase spoken(const VoiceLine& line, const Player& person = {}, const HeadToHead& record = {});

} // namespace gavestan
