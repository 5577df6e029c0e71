#pragma once

#include "tests/support/sitting.h"

#include <functional>

namespace gavestan::test {

/// Walks through every screen, sheet and table size, and calls `visit` with the name of each.
/// The sitting must be at the home screen, at the instant pace. With `names`, everybody is called one of
/// them.
void tourScenes(Sitting& sitting, const QStringList& names, const std::function<void(const QString&)>& visit);

} // namespace gavestan::test
