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
        story().places, [&](const Place& place) { return progress.trail.hasFinished(place); }));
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
        {"medal-first-game", Tr::phrase("First game"), [](int) { return Tr::tr("Play a game to its end."); },
         1, &PersonProgress::games},
        {"cup", Tr::phrase("First win"), [](int) { return Tr::tr("Win a game."); }, 1, allWins},
        {"choice-puzzle", Tr::phrase("Aha!"), [](int) { return Tr::tr("Solve a puzzle."); }, 1, puzzleCount},
        {"medal-on-the-road", Tr::phrase("On the road"),
         [](int) { return Tr::tr("Finish the first place of the Journey."); }, 1, placesFinished},
        {"token-lasso", Tr::phrase("Quick rope"),
         [](int n) { return Tr::tr("Lasso %Ln stolen cow(s).", nullptr, n); }, 10,
         feat(bandida::cowsTakenBack)},
        {"figure-golden-cow", Tr::phrase("Golden touch"),
         [](int n) { return Tr::tr("Bring home %Ln golden cow(s).", nullptr, n); }, 20,
         feat(bandida::goldenCows)},
        {"figure-bull", Tr::phrase("Richest ranch"),
         [](int n) { return Tr::tr("Score %Ln point(s) in one game of Bandida.", nullptr, n); }, 14,
         feat(bandida::ranchPoints)},
        {"stamp-saved", Tr::phrase("Cool head"),
         [](int n) { return Tr::tr("Save %Ln pile(s) with a Defuser.", nullptr, n); }, 10,
         feat(unexploded_cow::pilesDefused)},
        {"icon-bomb", Tr::phrase("Big bang"),
         [](int n) { return Tr::tr("Blow up %Ln rival pile(s).", nullptr, n); }, 50,
         feat(unexploded_cow::rivalsBlownUp)},
        {"temper-bluffing", Tr::phrase("Poker face"),
         [](int n) {
             return Tr::tr("Win a challenge against a hand that could have been %Ln higher.", nullptr, n);
         },
         5, feat(unexploded_cow::boldestBluffs)},
        {"medal-master-bandit", Tr::phrase("Master bandit"),
         [](int n) { return Tr::tr("Win %Ln game(s) of Bandida.", nullptr, n); }, 25,
         winsAt(bandida::kind())},
        {"medal-master-herder", Tr::phrase("Master herder"),
         [](int n) { return Tr::tr("Win %Ln game(s) of Unexploded Cow.", nullptr, n); }, 25,
         winsAt(unexploded_cow::kind())},
        {"medal-match-point", Tr::phrase("Match point"), [](int) { return Tr::tr("Win a match."); }, 1,
         &PersonProgress::matchesWon},
        {"medal-full-house", Tr::phrase("Full house"), [](int) { return Tr::tr("Win at a table of six."); },
         1, [](const PersonProgress& progress) { return progress.mostSeatsBeaten == mostSeats ? 1 : 0; }},
        {"medal-family-night", Tr::phrase("Family night"),
         [](int n) { return Tr::tr("Play %Ln game(s) with other people.", nullptr, n); }, 10,
         &PersonProgress::gamesWithPeople},
        {"medal-top-of-the-farm", Tr::phrase("Top of the farm"),
         [](int) { return Tr::tr("Beat each of the six animals."); }, 6,
         [](const PersonProgress& progress) { return static_cast<int>(progress.animalsBeaten.size()); }},
        {"crown", Tr::phrase("Giant-slayer"),
         [](int) { return Tr::tr("Beat an expert with no help and no clovers."); }, 1,
         &PersonProgress::unaidedWinsOverExperts},
        {"medal-week", Tr::phrase("A whole week"),
         [](int n) { return Tr::tr("Solve the puzzles of %Ln day(s) in a row.", nullptr, n); }, 7,
         &PersonProgress::longestStreak},
        {"medal-puzzle-master", Tr::phrase("Puzzle master"),
         [](int n) { return Tr::tr("Solve %Ln puzzle(s).", nullptr, n); }, 100, puzzleCount},
        {"portrait-fox-dismayed", Tr::phrase("Fox catcher"),
         [](int) { return Tr::tr("Finish all six places of the Journey."); }, 6, placesFinished},
        {"medal-month", Tr::phrase("A whole month"),
         [](int n) { return Tr::tr("Solve the puzzles of %Ln day(s) in a row.", nullptr, n); }, 30,
         &PersonProgress::longestStreak},
        {"star", Tr::phrase("Starry sky"),
         [](int n) { return Tr::tr("Earn %Ln star(s) in the Journey.", nullptr, n); }, 90,
         [](const PersonProgress& progress) { return progress.trail.starCount(); }},
        {"medal-old-hand", Tr::phrase("Old hand"),
         [](int n) { return Tr::tr("Play %Ln game(s).", nullptr, n); }, 300, &PersonProgress::games},
        {"medal-all-seasons", Tr::phrase("All seasons"),
         [](int n) { return Tr::tr("Play on %Ln different day(s).", nullptr, n); }, 100,
         [](const PersonProgress& progress) { return static_cast<int>(progress.daysPlayed.size()); }},
    };
}

} // namespace gavestan::tale
