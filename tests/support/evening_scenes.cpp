#include "core/bandida/kind.h"
#include "tests/support/evening_steps.h"
#include "tests/support/scenes.h"

namespace gavestan::test {
namespace {

void playUntil(const AppFixture& app, const std::function<bool()>& isThere) {
    Random random{1};
    for (app.playOut(); !isThere(); app.act(random)) {
        if (app.isOver()) {
            throw std::runtime_error("the game ended before it got there");
        }
    }
}

} // namespace

void tourEveningScenes(const AppFixture& app, const QStringList& names,
                       const std::function<void(const QString&)>& visit) {
    const QStringList usualNames = currentLanguage() == Language::Persian
                                       ? QStringList{"پدر", "نیلو", "خانم‌جان"}
                                       : QStringList{"Dad", "Niloo", "خانم‌جان"};
    app.click("home");
    app.click("company");
    introduceTheFamily(app, names.isEmpty() ? usualNames
                                            : QStringList{u'A' + names[0], u'B' + names[1], u'C' + names[2]});
    visit("evening-who");
    app.click("done");
    const Players family = playersOf(app.settings().company().mid(app.settings().company().size() - 3));
    visit("evening-home");
    app.click("learn");
    app.click("learn-bandida");
    visit("evening-who-learns");
    app.press(Qt::Key_Escape);

    for (const GameKind* kind : allGames()) {
        app.deal(*kind, family, 7);
        for (const auto& [seat, who] : {std::pair(Seat{1}, "-child"), std::pair(Seat{2}, "-grandmother")}) {
            playUntil(app,
                      [&, asked = seat] { return app.turn().isAsking() && app.session().toMove() == asked; });
            visit("evening-" + idOf(*kind) + who);
        }
    }
    playUntil(app, [&] { return app.turn().awaitedPerson() == Seat{1}; });
    visit("evening-handover");
    app.click("offer-open-hands");
    visit("evening-open-hands");
    app.click("cancel");
    playUntil(app, [&] { return app.isOver(); });
    visit("evening-results");
    for (int deal = 0; app.find("run-to-the-end") == nullptr; ++deal) {
        app.deal(bandida::kind(), Players({family[Seat{0}], family[Seat{1}]}), deal);
        playUntil(app, [&] { return app.isOver() || app.find("run-to-the-end") != nullptr; });
    }
    visit("evening-run-to-the-end");
}

} // namespace gavestan::test
