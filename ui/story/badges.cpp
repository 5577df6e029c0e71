#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "ui/bandida/awards.h"
#include "ui/progress/person_progress.h"
#include "ui/story/story.h"
#include "ui/unexploded_cow/awards.h"

namespace gavestan::tale {
namespace {

using Count = decltype(Badge::count);

int allWins(const PersonProgress& progress) {
    int sum = 0;
    for (const auto& [kind, wins] : progress.wins) {
        sum += wins;
    }
    return sum;
}

int puzzleCount(const PersonProgress& progress) {
    return static_cast<int>(progress.puzzlesSolved.size());
}

int placesFinished(const PersonProgress& progress) {
    return static_cast<int>(std::ranges::count_if(
        story().places, [&](const Place& place) { return progress.hasFinished(place); }));
}

Count feat(Measure measure) {
    return [measure](const PersonProgress& progress) {
        return progress.feats.contains(measure) ? progress.feats.at(measure) : 0;
    };
}

Count winsAt(const GameKind& kind) {
    return [&kind](const PersonProgress& progress) {
        return progress.wins.contains(&kind) ? progress.wins.at(&kind) : 0;
    };
}

} // namespace

std::vector<Badge> badges() {
    return {
        {"choice-play-all", [] { return Tr::tr("First game"); },
         [](int) { return Tr::tr("Play a game to its end."); }, 1, &PersonProgress::games},
        {"cup", [] { return Tr::tr("First win"); }, [](int) { return Tr::tr("Win a game."); }, 1, allWins},
        {"choice-puzzle", [] { return Tr::tr("Aha!"); }, [](int) { return Tr::tr("Solve a puzzle."); }, 1,
         puzzleCount},
        {"choice-journey", [] { return Tr::tr("On the road"); },
         [](int) { return Tr::tr("Finish the first place of the Journey."); }, 1, placesFinished},
        {"token-lasso", [] { return Tr::tr("Quick rope"); },
         [](int n) { return Tr::tr("Lasso %Ln stolen cow(s).", nullptr, n); }, 10,
         feat(bandida::cowsTakenBack)},
        {"figure-golden-cow", [] { return Tr::tr("Golden touch"); },
         [](int n) { return Tr::tr("Bring home %Ln golden cow(s).", nullptr, n); }, 20,
         feat(bandida::goldenCows)},
        {"figure-bull", [] { return Tr::tr("Richest ranch"); },
         [](int n) { return Tr::tr("Score %Ln point(s) in one game of Bandida.", nullptr, n); }, 14,
         feat(bandida::ranchPoints)},
        {"stamp-saved", [] { return Tr::tr("Cool head"); },
         [](int n) { return Tr::tr("Save %Ln pile(s) with a Defuser.", nullptr, n); }, 10,
         feat(unexploded_cow::pilesDefused)},
        {"icon-bomb", [] { return Tr::tr("Big bang"); },
         [](int n) { return Tr::tr("Blow up %Ln rival pile(s).", nullptr, n); }, 50,
         feat(unexploded_cow::rivalsBlownUp)},
        {"temper-bluffing", [] { return Tr::tr("Poker face"); },
         [](int n) {
             return Tr::tr("Win a challenge against a hand that could have been %Ln higher.", nullptr, n);
         },
         5, feat(unexploded_cow::boldestBluffs)},
        {"choice-steal", [] { return Tr::tr("Master bandit"); },
         [](int n) { return Tr::tr("Win %Ln game(s) of Bandida.", nullptr, n); }, 25,
         winsAt(bandida::kind())},
        {"token-collected", [] { return Tr::tr("Master herder"); },
         [](int n) { return Tr::tr("Win %Ln game(s) of Unexploded Cow.", nullptr, n); }, 25,
         winsAt(unexploded_cow::kind())},
        {"stamp-won", [] { return Tr::tr("Match point"); }, [](int) { return Tr::tr("Win a match."); }, 1,
         &PersonProgress::matchesWon},
        {"chair", [] { return Tr::tr("Full house"); }, [](int) { return Tr::tr("Win at a table of six."); },
         1, [](const PersonProgress& progress) { return progress.mostSeatsBeaten == mostSeats ? 1 : 0; }},
        {"choice-everyone", [] { return Tr::tr("Family night"); },
         [](int n) { return Tr::tr("Play %Ln game(s) with other people.", nullptr, n); }, 10,
         &PersonProgress::gamesWithPeople},
        {"choice-bot", [] { return Tr::tr("Top of the farm"); },
         [](int) { return Tr::tr("Beat each of the six animals."); }, 6,
         [](const PersonProgress& progress) { return static_cast<int>(progress.animalsBeaten.size()); }},
        {"crown", [] { return Tr::tr("Giant-slayer"); },
         [](int) { return Tr::tr("Beat an expert with no help and no clovers."); }, 1,
         &PersonProgress::unaidedWinsOverExperts},
        {"streak", [] { return Tr::tr("A whole week"); },
         [](int n) { return Tr::tr("Solve the puzzles of %Ln day(s) in a row.", nullptr, n); }, 7,
         &PersonProgress::longestStreak},
        {"temper-counting", [] { return Tr::tr("Puzzle master"); },
         [](int n) { return Tr::tr("Solve %Ln puzzle(s).", nullptr, n); }, 100, puzzleCount},
        {"portrait-fox-dismayed", [] { return Tr::tr("Fox catcher"); },
         [](int) { return Tr::tr("Finish all six places of the Journey."); }, 6, placesFinished},
        {"streak-best", [] { return Tr::tr("A whole month"); },
         [](int n) { return Tr::tr("Solve the puzzles of %Ln day(s) in a row.", nullptr, n); }, 30,
         &PersonProgress::longestStreak},
        {"star", [] { return Tr::tr("Starry sky"); },
         [](int n) { return Tr::tr("Earn %Ln star(s) in the Journey.", nullptr, n); }, 90,
         &PersonProgress::starCount},
        {"choice-book", [] { return Tr::tr("Old hand"); },
         [](int n) { return Tr::tr("Play %Ln game(s).", nullptr, n); }, 300, &PersonProgress::games},
        {"journey-sun", [] { return Tr::tr("All seasons"); },
         [](int n) { return Tr::tr("Play on %Ln different day(s).", nullptr, n); }, 100,
         [](const PersonProgress& progress) { return static_cast<int>(progress.daysPlayed.size()); }},
    };
}

} // namespace gavestan::tale
