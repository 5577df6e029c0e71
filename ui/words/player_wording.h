#pragma once

#include "core/session/meetings.h"
#include "ui/words/phrase.h"

// What players are called, and which art shows them.
namespace gavestan {

enum class Mood : std::uint8_t { Calm, Glad, Dismayed };

/// Only the bots' animals have moods.
QString portraitArt(Portrait portrait, Mood mood = Mood::Calm);

/// An animal's name, or what a person's portrait shows.
QString portraitTitle(Portrait portrait);
QString strengthTitle(Strength strength);
QString cloversInWords(Clovers clovers);
QString streakInWords(int days);
QString headToHeadInWords(const HeadToHead& record);

/// A name for a label or a sentence. It keeps its own direction, whichever way the text around it runs.
QString playerName(const Player& player);
QString playerNames(const Players& players, const Seats& seats);
QString joinedWithAnd(QStringList items);
/// A name without the direction marks, for a file or a terminal.
QString bareName(const Player& player);

QString waitingInWords(const Players& players, const Seats& awaited);
QString undoRequestInWords(const Player& asker);
QString undoRefusalInWords();

using Languages = std::vector<Language>;
/// Each language that a person at the table reads, with the table's first. Never empty.
Languages languagesAt(const Players& players);
/// How to word what is meant for all the people at a table.
TextPreferences commonTextPreferences(const Players& players);
/// The phrase in each of the languages. What comes out the same is given once.
QStringList inEach(const Languages& languages, const Phrase& phrase);

} // namespace gavestan
