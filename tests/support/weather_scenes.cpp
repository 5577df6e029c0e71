#include "core/game/registry.h"
#include "tests/support/scenes.h"

namespace gavestan::test {
namespace {

using Visit = std::function<void(const QString&)>;

void tourChoosingAWeek(AppFixture& app, const Visit& visit) {
    app.click("home");
    app.click("set-up");
    app.click("weather-switch");
    visit("set-up-weather");
    app.click("weather");
    visit("weather-shuffled");
    app.click("own-week");
    for (const char* day : {"weather-snow", "weather-rainbow", "weather-thunder"}) {
        app.click(day);
    }
    visit("weather-own");
    app.click("no-weather");
    app.click("done");
}

void dealUnder(const Week& week, const AppFixture& app, const GameKind& kind, const Players& players) {
    app.deal({.kind = &kind,
              .options = kind.preset(Preset::Family, players.seatCount()),
              .seatCount = players.seatCount(),
              .deal = DealNumber{1405},
              .first = Seat{0},
              .week = week},
             players);
    app.playOut();
}

/// Each kind of day comes first once, at each size of table in turn.
void tourDays(const AppFixture& app, const GameKind& kind, const Players& seated, const Visit& visit) {
    Random random{1};
    for (int first = 0; first < longestWeek; ++first) {
        Week week;
        while (week.size() < longestWeek) {
            week.push_back(allWeathers.at((first + longestWeek - 1 + week.size()) % longestWeek));
        }
        Players players({seated[Seat{0}]});
        while (players.seatCount() < 2 + first % (kind.facts().mostSeats - 1)) {
            players.append(seated[seatAt(players.seatCount())]);
        }
        Player reader = players[Seat{0}];
        reader.textPreferences.isLarge = first >= 5;
        players.replace(Seat{0}, reader);

        dealUnder(week, app, kind, players);
        while (!app.turn().isAsking() || app.table().day() == 0) {
            app.act(random);
        }
        const QString name =
            idOf(kind) + u'-' + toQString(nameOf(weatherNames, app.controller().narration().view().today()));
        if (kind.facts().hasSecrets) {
            app.click(app.centreOf(app.offeredCards().last()));
        }
        visit(name);
        if (first % 3 == 0) {
            app.click("hint");
            visit(name + "-hint");
        }
        while (kind.facts().hasSecrets && !app.table().isOnStage()) {
            app.act(random);
        }
        if (kind.facts().hasSecrets) {
            visit(name + "-showdown");
        }
    }
}

void tourExplanations(const AppFixture& app, const GameKind& kind, const Players& seated,
                      const Visit& visit) {
    dealUnder({Weather::Heat, Weather::Wind}, app, kind, Players({seated[Seat{0}], seated[Seat{1}]}));
    visit(idOf(kind) + "-short-week");
    app.click("weekday-1");
    visit(idOf(kind) + "-day");
    app.click("done");
    app.click("rules");
    app.click("page-2");
    visit(idOf(kind) + "-rules-weather");
    app.click("done");
}

void tourWeatherLesson(const AppFixture& app, const GameKind& kind, const Visit& visit) {
    app.click("home");
    app.click("set-up");
    app.click(idOf(kind));
    app.click("home");
    app.click("learn");
    app.click("learn-weather");
    for (int touches = 0; !app.isOver(); app.followTheHand()) {
        if (touches++ % 7 == 0) {
            visit(idOf(kind) + "-weather-lesson-" + QString::number(touches));
        }
    }
    visit(idOf(kind) + "-weather-lesson-end");
    app.click("see-table");
}

} // namespace

void tourWeatherScenes(AppFixture& app, const Players& seated, const Visit& visit) {
    tourChoosingAWeek(app, visit);
    for (const GameKind* kind : allGames()) {
        tourDays(app, *kind, seated, visit);
        tourExplanations(app, *kind, seated, visit);
        tourWeatherLesson(app, *kind, visit);
    }
}

} // namespace gavestan::test
