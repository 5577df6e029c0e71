#include "ui/screens/puzzle/solved_card.h"

#include "ui/present/game_ui.h"
#include "ui/present/game_wording.h"
#include "ui/screens/puzzle/puzzle_screen.h"

namespace gavestan {

Phrase nameOf(const PuzzleTry& attempt) {
    return [attempt] {
        return attempt.day.isValid() ? Tr::tr("The puzzle of %1").arg(dateInWords(attempt.day))
                                     : gradeInWords(attempt.key.grade);
    };
}

HostCard::Content cardAfter(const PuzzleTry& attempt, const PersonProgress& progress,
                            const NewlyEarned& earned) {
    const auto solved = static_cast<int>(progress.puzzlesSolved.size());
    return {
        .host = portraitOf(puzzlesHost),
        .mood = Mood::Glad,
        .line =
            [isTodays = attempt.day == today()] {
                return isTodays ? Tr::tr("That's the one! I'll have a new puzzle ready tomorrow.")
                                : Tr::tr("Correct! I checked it twice.");
            },
        .scenery = std::ranges::find(story().places, puzzlesHost, &Place::host)->art,
        .whereabouts = [grade = attempt.key.grade] { return gradeInWords(grade); },
        .newBadges = earned.badges,
        .kind = attempt.key.kind,
        .title = Tr::phrase("Solved!"),
        .subtitle =
            [attempt] {
                return attempt.day.isValid() ? dateInWords(attempt.day)
                                             : uiOf(*attempt.key.kind).wording.title();
            },
        .rows = {{"streak", 0, [days = progress.streak(today())] { return streakInWords(days); }},
                 {"streak-best", 0,
                  [days = progress.longestStreak()] {
                      return Tr::tr("Your longest run: %Ln day(s)", nullptr, days);
                  }},
                 {"choice-puzzle", 0, [solved] { return Tr::tr("%Ln puzzle(s) solved", nullptr, solved); }}},
        .followsAGame = true};
}

} // namespace gavestan
