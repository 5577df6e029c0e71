#include "core/bandida/rules/rules.h"
#include "ui/story/deeds.h"
#include "ui/story/story.h"

namespace gavestan::tale {
namespace {

/// Each of them is true of the game.
using Praises = std::vector<Phrase>;

void addIf(Praises& praises, bool isTrue, const Phrase& words) {
    if (isTrue) {
        praises.push_back(words);
    }
}

int leadOverTheRest(const AnyView& view) {
    int best = 0;
    for (const Seat rival : without(allSeats(view.seatCount), ourSeats(view))) {
        best = std::max(best, view.standings[rival].score);
    }
    return view.standings[travellersSeat].score - best;
}

Praises praisesForRanchers(const AnyView& view) {
    using bandida::Cow;
    std::vector<Theft> ours = theftsIn(view);
    std::erase_if(ours, [&](const Theft& theft) { return !isOurs(theft.owner(), view); });
    const auto lassoed = [&](Cow cow) {
        return std::ranges::any_of(ours, [cow](const Theft& theft) {
            return theft.outcome == Theft::Outcome::TakenBack && theft.cow == cow;
        });
    };
    const auto golden = std::ranges::count(ours, Cow::Golden, &Theft::cow);
    const int lead = weWin(view) ? leadOverTheRest(view) : -1;
    Praises praises;
    addIf(praises, lassoed(Cow::Golden), Tr::phrase("That golden cow flew straight into your lasso!"));
    addIf(praises, lassoed(Cow::Bull), Tr::phrase("A whole bull on one lasso! My, what a throw."));
    addIf(praises, golden > 1,
          [golden] { return Tr::tr("%1 golden cows! Your ranch is shining.").arg(digits(golden)); });
    addIf(praises,
          std::ranges::count(cowsWeWaitedFor(view), Cow::Golden,
                             [](const LeftCow& cow) { return cow.theft.cow; }) > 0,
          Tr::phrase("You left a golden cow for later, and it came home. Clever!"));
    addIf(praises, std::ranges::count(ours, Weather::Rainbow, &Theft::weather) > 0,
          Tr::phrase("A cow under the rainbow, and worth double. Well timed!"));
    addIf(praises, lead == 0, Tr::phrase("Level on points, and still you won. That was close!"));
    addIf(praises, lead == 1, Tr::phrase("Won by a single point! I could hardly watch."));
    addIf(praises, lead > 2,
          [lead] { return Tr::tr("%1 points ahead! Nobody came near you.").arg(digits(lead)); });
    return praises;
}

Praises praisesForHerders(const AnyView& view) {
    const std::vector<Challenge> all = challengesIn(view);
    const std::vector<Challenge> won = challengesWeWon(view);
    const auto hasOneOfUs = [&](const Seats& seats) { return without(seats, ourSeats(view)) != seats; };
    const auto bombedARival = [&](const Challenge& challenge) {
        return !without(challenge.blownUp, ourSeats(view)).empty() && challenge.fuse->bomb &&
               isOurs(challenge.fuse->seat, view);
    };
    int lowest = std::numeric_limits<int>::max();
    int highest = 0;
    for (const Challenge& challenge : won) {
        lowest = std::min<int>(lowest, challenge.verdict.total);
        highest = std::max<int>(highest, challenge.verdict.total);
    }
    Praises praises;
    addIf(praises, std::ranges::any_of(all, bombedARival),
          Tr::phrase("Boom! That Bomb of yours came at just the right time."));
    addIf(praises, std::ranges::any_of(all, hasOneOfUs, &Challenge::defused),
          Tr::phrase("Your Defuser saved the day. Not a scratch!"));
    addIf(praises, lowest < 10,
          [lowest] { return Tr::tr("You won a challenge with just %1! How cheeky.").arg(digits(lowest)); });
    addIf(praises, highest > 19,
          [highest] { return Tr::tr("A pile of %1! I have never seen one so tall.").arg(digits(highest)); });
    addIf(praises, weWin(view) && won.size() == all.size(), Tr::phrase("You won every single challenge!"));
    addIf(praises, weWin(view) && anyOfUsBlewUp(view),
          Tr::phrase("Blown up, dusted off, and still you won!"));
    addIf(praises, weWin(view) && leadOverTheRest(view) == 1,
          Tr::phrase("Won by a single cow! I could hardly watch."));
    return praises;
}

} // namespace

Phrase praise(const AnyView& finished) {
    const bool isBandida = dynamic_cast<const View<bandida::Bandida>*>(&finished) != nullptr;
    const Praises praises = isBandida ? praisesForRanchers(finished) : praisesForHerders(finished);
    // The game's length chooses, so that one game always hears the same, and the next one something else.
    return praises.empty() ? Phrase() : praises[finished.eventCount % praises.size()];
}

} // namespace gavestan::tale
