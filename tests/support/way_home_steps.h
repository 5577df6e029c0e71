#pragma once

#include "tests/support/app_fixture.h"

namespace gavestan::test {

inline QStringList rememberFive(const AppFixture& app) {
    QStringList ids;
    for (const char* name : {"Ali", "Bita", "Dara", "Mina", "Sara"}) {
        ids.append(remember(app.people(), name, Portrait::Girl).id);
    }
    return ids;
}

inline void openWayHome(const AppFixture& app) {
    app.settings().set(&Preferences::road, Road::Home);
    app.click("journey");
}

inline Trail trailOf(const AppFixture& app, Road road) {
    return app.flows().progress().progress().trailOn(road, app.settings().traveller().id);
}

inline void openNextStop(const AppFixture& app) {
    app.click("stop-" + QString::number(static_cast<int>(trailOf(app, Road::Home).nextStop()->number)));
    if (app.find("scene") != nullptr) {
        app.click("go-on");
    }
}

} // namespace gavestan::test
