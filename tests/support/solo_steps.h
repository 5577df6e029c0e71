#pragma once

#include "tests/support/app_fixture.h"
#include "ui/kit/pressable.h"

namespace gavestan::test {

inline QStringList instantFlags(const char* language = "en") {
    return {"--lang", language, "--pace", "instant"};
}

inline QString described(const AppFixture& app, const QString& name) {
    const auto* button = app.find<Pressable>(name);
    return button != nullptr ? button->description()
                             : app.find<AccessibleWidget>(name)->accessibleText().description();
}

} // namespace gavestan::test
