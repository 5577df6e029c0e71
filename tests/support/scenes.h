#pragma once

#include "tests/support/app_fixture.h"

#include <functional>

namespace gavestan::test {

/// Walks through every screen, dialog and table size, and calls `visit` with the name of each.
/// The fixture must be at the home screen, at the instant pace. With `names`, everybody is called one of
/// them.
void tourScenes(AppFixture& app, const QStringList& names, const std::function<void(const QString&)>& visit);

/// The part of that tour that has phones. It leaves nobody with one.
void tourPhoneScenes(const AppFixture& app, const Players& six,
                     const std::function<void(const QString&)>& visit);

/// A late part of that tour: the Journey, the puzzles and the badges.
void tourSoloScenes(const AppFixture& app, const std::function<void(const QString&)>& visit);

/// `seated` has a person, and then bots for the largest table.
void tourWeatherScenes(AppFixture& app, const Players& seated,
                       const std::function<void(const QString&)>& visit);

/// A new company of three, who stay. `names` are as for the whole tour.
void tourEveningScenes(const AppFixture& app, const QStringList& names,
                       const std::function<void(const QString&)>& visit);

/// With no `names`, the family has its usual ones.
void tourSidesScenes(AppFixture& app, const QStringList& names,
                     const std::function<void(const QString&)>& visit);

} // namespace gavestan::test
