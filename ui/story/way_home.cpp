#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "ui/story/goals.h"
#include "ui/story/side_goals.h"
#include "ui/story/story.h"

namespace gavestan::tale {
namespace {

// Stars are worked out from records, so a released stop keeps its place, its games, its week and its tables,
// and its goals may only be made easier.

using enum Weather;

/// What one game makes of a stop's week.
struct Outing {
    Phrase idea;
    QStringList illustration;
    Goal second;
    Goal third;
};

struct Halt {
    Week week;
    Outing cow;
    /// For those who are few enough for a side of Bandida.
    std::optional<Outing> bandida{};
};

/// A place on the way home.
struct Leg {
    Weather weather{};
    Phrase welcome;
    Phrase farewell;
    std::vector<Halt> halts;
};

Leg fromPersepolis() {
    return {
        Rainbow,
        Tr::phrase(
            "The golden cow is found, and there's a rainbow! It's a long way home. Show me that you can guard her together."),
        Tr::phrase("She is safe with you. Take these cards, and mind the storm over Isfahan!"),
        {{{Sun, Sun, Rainbow},
          {Tr::phrase("The third day has a rainbow, which brings two cows. Save your best cards for it!"),
           {"weather-rainbow", "token-cow", "token-cow"},
           winRoundsIn(Rainbow, 1),
           nobodyBlowsUp()}},
         {{Sun, Rainbow},
          {Tr::phrase("Every other day brings two cows. Agree who plays high today, and who tomorrow."),
           {"8", "7", "weather-rainbow"},
           winRoundsIn(Rainbow, 2),
           winRoundsInARow(3)},
          Outing{Tr::phrase("Under the rainbow a cow is worth double. Keep your lassos for that day!"),
                 {"3", "weather-rainbow", "token-lasso"},
                 getAGoldenCowUnderTheRainbow(),
                 bothLasso()}},
         {{Sun, Sun, Sun, Rainbow, Rainbow},
          {Tr::phrase("Only one of you needs to win each day. The others can throw away poor cards."),
           {"1", "2", "choice-sides"},
           everybodyWinsARound(),
           winRoundsIn(Rainbow, 1)}}}};
}

Leg throughIsfahan() {
    return {
        Thunder,
        Tr::phrase(
            "One flash, and I counted three seconds to the bang. Come under my bridge until the thunder has passed."),
        Tr::phrase("Not one of you is missing. I counted. Take this carpet to shade her in Yazd."),
        {{{Thunder},
          {Tr::phrase("Lightning blows up every pile above 15. Do your sums together!"),
           {"7", "8", "weather-thunder"},
           winARoundWithExactly(15),
           nobodyBlowsUp()}},
         {{Thunder, Sun},
          {Tr::phrase("Spend small cards under thunder, and pile the big ones high in the sun."),
           {"2", "weather-thunder", "8", "weather-sun"},
           winRoundsIn(Thunder, 2),
           winRoundsIn(Sun, 2)},
          Outing{Tr::phrase(
                     "Under thunder, a cow that you leave runs away. Let the plain ones tempt our lassos."),
                 {"choice-leave", "weather-thunder", "1"},
                 bothGetAFineCow(),
                 getGoldenCows(2)}},
         {{Thunder, Thunder, Rainbow},
          {Tr::phrase("After the storm comes a rainbow. Let one of you keep high cards for it."),
           {"weather-thunder", "8", "8", "weather-rainbow"},
           winRoundsIn(Rainbow, 1),
           clearTheWayForAPartner()}}}};
}

Leg throughYazd() {
    return {
        Heat,
        Tr::phrase(
            "Oh, this heat, and in all my wool! Bring that poor cow into the shade, and play very, very carefully."),
        Tr::phrase("Drink some water, and take my cards. Hold on to them: it's windy in Kashan!"),
        {{{Heat},
          {Tr::phrase("Heat makes every fuse 5 shorter. Warn each other before you play a Bomb!"),
           {"bomb12", "weather-heat"},
           blowUp(2),
           spareEachOther()}},
         {{Heat, Heat, Heat, Sun, Sun, Sun},
          {Tr::phrase("Three hot days, and then it cools. Spend your Bombs while their fuses are short."),
           {"weather-heat", "bomb13", "weather-sun"},
           clearTheWayForAPartner(),
           winRoundsIn(Heat, 2)},
          Outing{Tr::phrase("Cows are thin in the heat. Leave them until it cools, and they fatten up."),
                 {"weather-heat", "choice-leave", "weather-sun"},
                 leaveACowForABetterDay(),
                 getNoWorthlessCow()}},
         {{Sun, Sun, Heat},
          {Tr::phrase("Careful! The pile that wins on two mild days goes bang on the third."),
           {"5", "7", "weather-heat", "bomb15"},
           winRoundsIn(Heat, 1),
           winRoundsInARow(3)}}}};
}

Leg throughKashan() {
    return {
        Wind,
        Tr::phrase(
            "This wind has turned my whole garden upside down. Everything is blowing away, except me."),
        Tr::phrase("You stood firm, and I like that. Wrap her in this carpet: there's snow on the Zagros."),
        {{{Wind},
          {Tr::phrase("The wind turns numbers upside down: a 1 counts 8. Take turns to win!"),
           {"1", "2", "weather-wind"},
           winARoundWith(20),
           everybodyWinsARound()},
          Outing{Tr::phrase("The wind turns cows upside down: a plain one is worth 3, and a golden one 1."),
                 {"1", "weather-wind", "3"},
                 getPlainCows(4),
                 bothLasso()}},
         {{Sun, Wind},
          {Tr::phrase("Big cards for the sun, small ones for the wind. Each of you has a day."),
           {"8", "weather-sun", "1", "weather-wind"},
           winRoundsInARow(3),
           tieWithAPartner()}},
         {{Sun, Sun, Sun, Wind, Wind, Wind},
          {Tr::phrase("The wind comes on the fourth day. Don't throw away your small cards before it!"),
           {"1", "2", "weather-wind"},
           winRoundsIn(Wind, 2),
           nobodyBlowsUp()},
          Outing{
              Tr::phrase("It's a trap! Whatever you leave comes back in the wind. So leave the plain ones."),
              {"1", "choice-leave", "weather-wind"},
              leaveACowForABetterDay(),
              score(16)}}}};
}

Leg overTheZagros() {
    return {
        Snow,
        Tr::phrase(
            "Snow? What snow? Oh, that snow. I know a short cut over the pass. Honest! Beat us, and I'll show you."),
        Tr::phrase("It really was a short cut! Have my cards. You can see Gilan's rain clouds from here."),
        {{{Snow},
          {Tr::phrase("In the snow you get two cards each. Who brings the high pair, and who the Bomb?"),
           {"8", "7", "weather-snow"},
           clearTheWayForAPartner(),
           everybodyWinsARound()}},
         {{Snow, Sun, Sun, Rainbow, Sun, Sun},
          {Tr::phrase("Snow today, and a rainbow on the fourth day. Build a fine hand for it!"),
           {"weather-snow", "8", "8", "weather-rainbow"},
           winRoundsIn(Snow, 1),
           winRoundsIn(Rainbow, 1)},
          Outing{Tr::phrase("Lassos are free in the snow, ours too. Hide your best cow until the rainbow!"),
                 {"weather-snow", "token-lasso", "weather-rainbow"},
                 loseNoFineCow(),
                 bothLasso()}},
         {{Snow, Wind, Thunder, Heat},
          {Tr::phrase("A blizzard, with a new rule every day! Look at tomorrow before you spend a card."),
           {"choice-look", "choice-weather"},
           winInKindsOfWeather(3),
           nobodyBlowsUp()}}}};
}

Leg intoGilan() {
    return {
        Rain,
        Tr::phrase(
            "Rain on my feathers: we're nearly home! But I saw a red tail behind the barn. Warm up with me first."),
        Tr::phrase("Cock-a-doodle-doo! The barn door is open. Lay this carpet down for her, and come in!"),
        {{{Rain},
          {Tr::phrase("Wet Bombs never go off, and each counts 10. Take turns to pile sky high!"),
           {"8", "8", "bomb12", "weather-rain"},
           winARoundWith(28),
           everybodyWinsARound()}},
         {{Heat, Snow, Heat, Rain, Rain, Rainbow},
          {Tr::phrase("A Bomb is a short fuse in the heat, and a 10 in the rain. Agree which you need."),
           {"weather-heat", "bomb14", "weather-rain"},
           clearTheWayForAPartner(),
           winRoundsIn(Rain, 1)},
          Outing{Tr::phrase("No lasso holds in the rain. Leave your fine cows until it pours!"),
                 {"3", "choice-leave", "weather-rain"},
                 leaveAFineCowForTheRain(),
                 bothLasso()}},
         {{Sun, Wind, Heat, Thunder, Snow, Rain, Rainbow},
          {Tr::phrase("One last game, under a whole week. Beat me together, and she stays for good."),
           {"choice-weather", "choice-sides"},
           winWithEverybodysHelp(),
           winWithoutBlowingUp()}}}};
}

/// What simulation has found for one stop and one size of company.
struct Tuning {
    /// One for each rival.
    std::vector<int> rungs;
    std::vector<int> deals;
};

struct Cast {
    /// There are enough for any table, and the first leads them.
    QList<Player> rivals;
    Character companion{};
};

/// The host of the place before walks on with a lone traveller.
Cast castOf(Character host, Character hostBefore) {
    Cast cast{{}, hostBefore};
    for (std::size_t step = 0; step < allCharacters.size(); ++step) {
        if (const Character next = allCharacters.at((numberOf(host) + step) % allCharacters.size());
            next != hostBefore) {
            cast.rivals.append(Player::animal(next, Level::Easy));
        }
    }
    return cast;
}

Sides sidesFor(int companySize) {
    using enum Side;
    if (companySize == mostWayfarers) {
        return {First, First, Second, First, First, Second};
    }
    return companySize == 3 ? Sides{First, Second, First, Second, First, Second}
                            : Sides{First, Second, First, Second};
}

Stop tableFor(int companySize, const Halt& halt, const Cast& cast, const Tuning& tuning) {
    const bool isBandida = halt.bandida && companySize <= bandida::kind().facts().sideTables.largestSide();
    const GameKind& kind = isBandida ? bandida::kind() : unexploded_cow::kind();
    const Outing& outing = isBandida ? *halt.bandida : halt.cow;
    const Sides sides = sidesFor(companySize);
    Stop stop{.idea = outing.idea,
              .illustration = outing.illustration,
              .kind = &kind,
              .rules = kind.preset(Preset::Family, sides.size()),
              .rivals = cast.rivals.first(sides.sizeOf(Side::Second)),
              .goals = {win(), outing.second, outing.third},
              .deals = tuning.deals,
              .week = halt.week,
              .sides = sides,
              .companySize = companySize};
    for (std::size_t place = 0; Player & rival : stop.rivals) {
        rival.bot = Strength(static_cast<Rung>(tuning.rungs.at(place++)));
    }
    if (companySize == 1) {
        stop.companion = Player::animal(cast.companion, Level::Medium);
    }
    return stop;
}

} // namespace

std::vector<Place> wayHome(const std::vector<Place>& outward) {
    const std::vector<Tuning> tunings{
#include "ui/story/way_home.inc"
    };
    const std::array legs{fromPersepolis(), throughIsfahan(), throughYazd(),
                          throughKashan(),  overTheZagros(),  intoGilan()};
    std::vector<Place> road(outward.rbegin(), outward.rend());
    std::size_t table = 0;
    Character hostBefore = road.back().host;
    for (std::size_t index = 0; Place & place : road) {
        const Leg& leg = legs.at(index++);
        place.weather = leg.weather;
        place.welcome = leg.welcome;
        place.farewell = leg.farewell;
        place.stops.clear();
        Cast cast = castOf(place.host, std::exchange(hostBefore, place.host));
        for (const Halt& halt : leg.halts) {
            if (&halt == &legs.back().halts.back()) {
                cast.rivals.first() = Player::fox(Level::Easy);
            }
            Stop& stop = place.stops.emplace_back(tableFor(1, halt, cast, tunings.at(table++)));
            for (int size = 2; size <= mostWayfarers; ++size) {
                stop.forMore.push_back(
                    std::make_shared<Stop>(tableFor(size, halt, cast, tunings.at(table++))));
            }
        }
    }
    return road;
}

} // namespace gavestan::tale
