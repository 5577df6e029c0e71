#include "ui/story/side_goals.h"

#include "ui/present/weather_wording.h"
#include "ui/story/deeds.h"

#include <set>

namespace gavestan::tale {
namespace {

using bandida::Cow;

Goal goalThat(const QString& art, const Phrase& words, const std::function<bool(const AnyView&)>& holds,
              int number = 0) {
    return {art, number > 1 ? number : 0, words,
            [holds](const Record&, const AnyView& view) { return holds(view); }};
}

Goal goalToKeep(const QString& art, const Phrase& words, const std::function<bool(const AnyView&)>& holds) {
    Goal goal = goalThat(art, words, holds);
    goal.mustBeKept = true;
    return goal;
}

std::ptrdiff_t cowsWeGot(const AnyView& view, bool (*counts)(const Theft&)) {
    return std::ranges::count_if(
        theftsIn(view), [&](const Theft& theft) { return isOurs(theft.owner(), view) && counts(theft); });
}

bool eachGot(const AnyView& view, bool (*counts)(const Theft&)) {
    const std::vector<Theft> thefts = theftsIn(view);
    return std::ranges::all_of(ourSeats(view), [&](Seat seat) {
        return std::ranges::any_of(
            thefts, [&](const Theft& theft) { return theft.owner() == seat && counts(theft); });
    });
}

bool isFine(const Theft& theft) {
    return theft.cow != Cow::Ordinary;
}

bool isLassoed(const Theft& theft) {
    return theft.outcome == Theft::Outcome::TakenBack;
}

bool hasOurFuse(const Challenge& challenge) {
    return challenge.fuse && challenge.fuse->bomb &&
           challenge.sides.areTogether(challenge.fuse->seat, travellersSeat);
}

bool eachWonAChallenge(const AnyView& view) {
    Seats waiting = ourSeats(view);
    for (const Challenge& won : challengesWeWon(view)) {
        waiting = without(waiting, won.verdict.highest);
    }
    return waiting.empty();
}

QString winsInWords(Weather weather, int count) {
    switch (weather) {
    case Weather::Sun: return Tr::tr("Win %Ln challenge(s) in the sun", nullptr, count);
    case Weather::Rain: return Tr::tr("Win %Ln challenge(s) in the rain", nullptr, count);
    case Weather::Heat: return Tr::tr("Win %Ln challenge(s) in the heat", nullptr, count);
    case Weather::Wind: return Tr::tr("Win %Ln challenge(s) in the wind", nullptr, count);
    case Weather::Snow: return Tr::tr("Win %Ln challenge(s) in the snow", nullptr, count);
    case Weather::Thunder: return Tr::tr("Win %Ln challenge(s) under thunder", nullptr, count);
    case Weather::Rainbow: break;
    }
    return Tr::tr("Win %Ln challenge(s) under the rainbow", nullptr, count);
}

} // namespace

Goal bothLasso() {
    return goalThat("token-lasso", Tr::phrase("Each of you lassos a cow"),
                    [](const AnyView& view) { return eachGot(view, isLassoed); });
}

Goal bothGetAFineCow() {
    return goalThat("figure-bull", Tr::phrase("Each of you gets a bull or a golden cow"),
                    [](const AnyView& view) { return eachGot(view, isFine); });
}

Goal loseNoFineCow() {
    return goalToKeep("temper-guarding", Tr::phrase("Lose no bull or golden cow to a lasso"),
                      [](const AnyView& view) {
                          return std::ranges::none_of(theftsIn(view), [&](const Theft& theft) {
                              return isOurs(theft.thief, view) && isLassoed(theft) && isFine(theft);
                          });
                      });
}

Goal getAGoldenCowUnderTheRainbow() {
    return goalThat("figure-golden-cow", Tr::phrase("Get a golden cow under the rainbow"),
                    [](const AnyView& view) {
                        return cowsWeGot(view, [](const Theft& theft) {
                                   return theft.cow == Cow::Golden && theft.weather == Weather::Rainbow;
                               }) > 0;
                    });
}

Goal getPlainCows(int count) {
    return goalThat(
        "figure-cow", [count] { return Tr::tr("Get %1 plain cows").arg(digits(count)); },
        [count](const AnyView& view) {
            return cowsWeGot(view, [](const Theft& theft) { return !isFine(theft); }) >= count;
        },
        count);
}

Goal getNoWorthlessCow() {
    return goalToKeep(artOf(Weather::Heat), Tr::phrase("Take no cow while it is worth 0"),
                      [](const AnyView& view) {
                          return cowsWeGot(view, [](const Theft& theft) { return theft.points() == 0; }) == 0;
                      });
}

Goal leaveACowForABetterDay() {
    return goalThat("choice-leave", Tr::phrase("Leave a cow, and get it on a day when it is worth more"),
                    [](const AnyView& view) {
                        return std::ranges::any_of(cowsWeWaitedFor(view), [](const LeftCow& cow) {
                            return cow.theft.points() > worthOf(cow.theft.cow, cow.leftIn);
                        });
                    });
}

Goal leaveAFineCowForTheRain() {
    return goalThat(artOf(Weather::Rain),
                    Tr::phrase("Leave a bull or a golden cow, and steal it in the rain"),
                    [](const AnyView& view) {
                        return std::ranges::any_of(cowsWeWaitedFor(view), [](const LeftCow& cow) {
                            return isFine(cow.theft) && cow.theft.weather == Weather::Rain;
                        });
                    });
}

Goal everybodyWinsARound() {
    return goalThat("choice-everyone", Tr::phrase("Each of you wins a challenge"), eachWonAChallenge);
}

Goal winWithEverybodysHelp() {
    return goalThat("choice-everyone", Tr::phrase("Win, with a challenge won by each of you"),
                    [](const AnyView& view) { return weWin(view) && eachWonAChallenge(view); });
}

Goal nobodyBlowsUp() {
    return goalToKeep("temper-careful", Tr::phrase("None of you blows up"), std::not_fn(anyOfUsBlewUp));
}

Goal spareEachOther() {
    return goalToKeep("temper-careful", Tr::phrase("Your own Bombs blow up none of you"),
                      [](const AnyView& view) {
                          return std::ranges::none_of(challengesIn(view), [&](const Challenge& challenge) {
                              return hasOurFuse(challenge) &&
                                     without(challenge.blownUp, ourSeats(view)) != challenge.blownUp;
                          });
                      });
}

Goal tieWithAPartner() {
    return goalThat(
        "stamp-tied", Tr::phrase("Two of you win a challenge with the same total"), [](const AnyView& view) {
            return std::ranges::any_of(challengesWeWon(view),
                                       [](const Challenge& won) { return won.verdict.highest.size() > 1; });
        });
}

Goal clearTheWayForAPartner() {
    Goal goal = goalThat("icon-bomb", Tr::phrase("Blow up a rival, so that your partner wins"),
                         [](const AnyView& view) {
                             return std::ranges::any_of(challengesWeWon(view), [&](const Challenge& won) {
                                 return !without(won.blownUp, ourSeats(view)).empty() && hasOurFuse(won) &&
                                        !won.verdict.highest.contains(won.fuse->seat);
                             });
                         });
    goal.hasItsCard = weHoldABomb;
    return goal;
}

Goal winRoundsInARow(int count) {
    return goalThat(
        "crown", [count] { return Tr::tr("Win %1 challenges in a row").arg(digits(count)); },
        [count](const AnyView& view) {
            const std::vector<Challenge> all = challengesIn(view);
            return !std::ranges::search_n(all, count, true, {}, isOurWin).empty();
        },
        count);
}

Goal winARoundWithExactly(int total) {
    return goalThat(
        {}, [total] { return Tr::tr("Win a challenge with exactly %1").arg(digits(total)); },
        [total](const AnyView& view) {
            return std::ranges::any_of(challengesWeWon(view),
                                       [&](const Challenge& won) { return won.verdict.total == total; });
        },
        total);
}

Goal winRoundsIn(Weather weather, int count) {
    return goalThat(
        artOf(weather), [=] { return winsInWords(weather, count); },
        [=](const AnyView& view) {
            return std::ranges::count(challengesWeWon(view), weather,
                                      [](const Challenge& won) { return won.scene.today(); }) >= count;
        },
        count);
}

Goal winInKindsOfWeather(int count) {
    return goalThat(
        "choice-weather",
        [count] { return Tr::tr("Win challenges in %1 kinds of weather").arg(digits(count)); },
        [count](const AnyView& view) {
            std::set<Weather> kinds;
            for (const Challenge& won : challengesWeWon(view)) {
                kinds.insert(won.scene.today());
            }
            return std::ssize(kinds) >= count;
        },
        count);
}

} // namespace gavestan::tale
