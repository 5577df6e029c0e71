#pragma once

#include "core/game/played_game.h"
#include "core/records/qt_text.h"
#include "ui/present/table_picture.h"
#include "ui/words/phrase.h"
#include "ui/words/player_wording.h"

#include <QStringList>

#include <cstddef>

namespace gavestan {

struct OptionWords {
    QString title;
    QString explanation;
};

/// One game in sentences, in the current language.
class Wording {
public:
    virtual ~Wording() = default;

    virtual QString title() const = 0;
    virtual QString tagline() const = 0;
    /// What the seat has to do to win, in one line.
    virtual QString goal(const AnyView& /*view*/, Seat /*seat*/) const { return tagline(); }
    virtual QString whatFamilyAdds() const = 0;
    /// What to know before playing by these rules, if anything.
    virtual QString caution(const Options& /*options*/) const { return {}; }
    /// What each side needs, where the two need different things.
    virtual QString unevenGoals(SideSizes /*sizes*/) const { return {}; }
    /// How an animal's temperament shows in this game, so that a child can use it. Empty if it does not.
    virtual QString temperament(Character /*character*/) const { return {}; }
    /// `option` counts through the game's `OptionSpec`s.
    virtual OptionWords option(std::size_t option) const = 0;

    /// Puts a value that is written as text into words. Only a game that has such values needs it.
    virtual QString optionValue(std::string_view value) const { return toQString(value); }

    /// What a spectator saw of an event. Empty if there is nothing to tell.
    virtual Phrase tell(const AnyView& view, std::size_t event, const Players& players) const = 0;
    /// The same for the phone of `reader`, who is "you" there.
    virtual Phrase tellTo(Seat /*reader*/, const AnyView& view, std::size_t event,
                          const Players& players) const {
        return tell(view, event, players);
    }
    /// What the latest scene showed without words, for a screen that cannot act it out.
    virtual QString sceneNotes(const AnyView& /*view*/, const Players& /*players*/) const { return {}; }

    /// Whose turn it is and what they can do: said to that seat in its own view, and about it in any other.
    virtual QString prompt(const AnyView& view, const Players& players) const = 0;
    /// The question on a phone, which plays one card at a time.
    virtual QString phonePrompt(const AnyView& view, const Players& players) const {
        return prompt(view, players);
    }
    /// Tells the seat to move why its only move, or its obvious one, is made for it.
    virtual QString forcedMove(const AnyView& view, const Players& players) const = 0;
    virtual QString zoneName(Zone zone, const Players& players) const = 0;
    virtual QString reason(AnyReason reason) const = 0;

    virtual QString score(const AnyView& view, Seat seat) const = 0;
    /// How the game ended and which tie-breaks decided, where that is not plain from the scores.
    virtual QStringList resultNotes(const AnyView& /*view*/, const Players& /*players*/) const { return {}; }

    QString refusal(Refusal refusal) const;
};

/// Who won a finished game.
QString outcome(const AnyView& view, const Players& players);

} // namespace gavestan
