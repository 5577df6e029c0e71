#pragma once

#include "core/bandida/kind.h"
#include "core/game/registry.h"
#include "core/unexploded_cow/kind.h"

namespace gavestan::test {

/// For the programs that need neither words nor widgets.
inline void registerBothRules() {
    registerRules(bandida::kind());
    registerRules(unexploded_cow::kind());
}

} // namespace gavestan::test
