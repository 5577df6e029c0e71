#pragma once

#include "core/game/played_game.h"
#include "ui/present/rulebook.h"
#include "ui/words/phrase.h"

#include <vector>

namespace gavestan {

/// A first game on the real rules, from a prepared deal, in which every move is laid down. The learner has
/// seat 0, and begins. Cards and moves are written as in a record, with spaces between.
struct Lesson {
    /// One turn of the learner's.
    struct Beat {
        /// What they choose, in the order that the table gives it.
        QString answer;
        /// Every move from their first until they are asked again.
        QString moves;
        QString art;
        Phrase words;
        /// Said at the showdown that these moves bring, if they bring one.
        QString verdictArt{};
        Phrase verdict{};
        /// For where `words` tell of something that only the screen has.
        Phrase wordsOnAPhone{};
    };

    int seatCount = 0;
    /// The top of the deck.
    QString deck;
    std::vector<Beat> beats;
    IllustratedRule (*closing)() = nullptr;
    /// The picture on the button that starts it.
    QString emblem = QStringLiteral("choice-learn");
    Week week{};
    Sides sides{};

    /// The whole game, under the Family rules.
    Transcript transcript(const GameKind& kind) const;
    /// What the learner must answer, and when.
    std::vector<Answer> answers(const GameKind& kind) const;
    /// The beat in which the next move is made, once `position` moves have been.
    const Beat& beatAt(std::size_t position) const;
};

std::vector<AnyMove> movesCalled(const GameKind& kind, const QString& names);

} // namespace gavestan
