#include "tests/support/scenes.h"
#include "tests/support/travels.h"

namespace gavestan::test {
namespace {

using Visit = std::function<void(const QString&)>;

void openMap(const AppFixture& app) {
    app.click("home");
    app.click("journey");
}

void tourTheFirstPlace(const AppFixture& app, const Visit& visit) {
    openMap(app);
    visit("journey-start");
    app.click("traveller");
    visit("journey-who");
    app.click("done");
    app.click("stop-1");
    visit("journey-arrival");
    app.click("go-on");
    visit("journey-stop-1");
    app.click("play-stop");
    app.playOut();
    app.click("goals");
    visit("journey-goals");
    app.press(Qt::Key_Escape);
    playWell(app);
    visit("journey-result");

    travel(app, 4);
    for (const std::uint64_t loss : {1, 2, 3}) {
        loseAt(app, *stopsOn(Road::AfterTheFox).at(4), loss);
    }
    openMap(app);
    app.click("stop-4");
    visit("journey-puzzle-stop");
    app.click("play-stop");
    app.playOut();
    visit("journey-puzzle");
    answerRightly(app);
    visit("journey-puzzle-solved");
    app.click("go-back");
    app.click("stop-5");
    visit("journey-clover");
}

void tourTheRoad(const AppFixture& app, const Visit& visit) {
    travel(app, 12);
    openMap(app);
    visit("journey");
    app.click("place-gilan");
    app.click("go-on");
    visit("journey-parting");
    app.click("use-keepsake");
    app.click("settings");
    app.click("keepsakes");
    app.click("card-back-zagros");
    visit("keepsakes");
    app.click("done");
    app.click("stop-8");
    app.click("play-stop");
    app.playOut();
    visit("journey-keepsakes-in-use");

    travel(app, stopsOn(Road::AfterTheFox).size());
    openMap(app);
    visit("journey-end");
    for (const char* stop : {"stop-25", "stop-30"}) {
        app.click(stop);
        visit(QStringLiteral("journey-") + stop);
        app.click("close-card");
    }
    for (const char* button : {"place-persepolis", "go-on", "go-on"}) {
        app.click(button);
    }
    visit("journey-ending");
    app.settings().set(&Preferences::carpet, std::optional<Carpet>());
    app.settings().set(&Preferences::cardBack, CardBack::Usual);
}

void tourTheWayHome(const AppFixture& app, const Visit& visit) {
    openMap(app);
    app.click("other-road");
    app.click("traveller");
    visit("way-home-who");
    app.click("done");
    visit("way-home-start");
    app.click("stop-31");
    visit("way-home-arrival");
    app.click("go-on");
    visit("way-home-stop-1");
    app.click("close-card");

    QStringList company{app.settings().traveller().id};
    for (const auto& [name, portrait] :
         {std::pair("Mina", Portrait::Woman), std::pair("بابابزرگ", Portrait::Grandfather),
          std::pair("Kian", Portrait::Boy)}) {
        company.append(remember(app.people(), name, portrait).id);
    }
    app.settings().set(&Preferences::company, company);
    travelHome(app, 7);
    for (const std::uint64_t loss : {1, 2, 3}) {
        loseAt(app, *stopsOn(Road::Home).at(7), loss);
    }
    openMap(app);
    visit("way-home");
    app.click("stop-38");
    visit("way-home-clover");
    app.click("take-clovers");
    playWell(app, Level::Medium);
    visit("way-home-result");

    travelHome(app, stopsOn(Road::Home).size());
    openMap(app);
    visit("way-home-end");
    app.click("stop-48");
    visit("way-home-stop-18");
    for (const char* button : {"close-card", "place-gilan", "go-on"}) {
        app.click(button);
    }
    visit("way-home-parting");
    app.click("go-on");
    visit("way-home-ending");
    app.click("go-on");
    app.click("other-road");
    for (const QString& person : company.mid(1)) {
        app.people().remove(person);
    }
}

void tourPuzzles(const AppFixture& app, const Visit& visit) {
    for (const int daysAgo : {1, 2, 3, 6}) {
        solveOn(app, usualDay.addDays(-daysAgo));
    }
    app.click("home");
    app.click("puzzles");
    visit("puzzles");
    app.click("play-today");
    for (const char* next : {"one-more", "go-back"}) {
        const QString name = "puzzle-" + toQString(app.session().kind().facts().id);
        app.playOut();
        visit(name);
        answerWrongly(app);
        visit(name + "-wrong");
        app.click("puzzle-hint");
        visit(name + "-hint");
        app.click("show-answer");
        app.playOut();
        visit(name + "-answer");
        answerRightly(app);
        visit(name + "-solved");
        app.click(next);
    }
    visit("puzzles-solved");
    app.click("home");
    visit("home-progress");
}

} // namespace

void tourSoloScenes(const AppFixture& app, const Visit& visit) {
    seedNewGames(18);
    tourTheFirstPlace(app, visit);
    tourTheRoad(app, visit);
    tourTheWayHome(app, visit);
    tourPuzzles(app, visit);
    app.click("book");
    app.click("badges");
    visit("book-badges");
    app.clickRow("people", 0);
    visit("book-family");
}

} // namespace gavestan::test
