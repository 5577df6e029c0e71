#pragma once

#include "tests/support/app_fixture.h"

#include <QLineEdit>

namespace gavestan::test {

/// In the open dialog, a father, a child who cannot read, and a grandmother who reads only Persian say who
/// they are. It gives the number of clicks.
inline int introduceTheFamily(const AppFixture& app,
                              const QStringList& names = {"Baba", "Sara", "مادربزرگ"}) {
    const std::array<QStringList, 3> clicksOfEach{
        {{"person-man"}, {"person-girl", "size-1-2"}, {"person-grandmother", "language-2-1"}}};
    int clicks = 0;
    for (int person = 0; const QStringList& buttons : clicksOfEach) {
        for (const QString& button : buttons) {
            app.click(button);
            ++clicks;
        }
        qobject_cast<QLineEdit*>(app.window().focusWidget())->insert(names.at(person++));
    }
    return clicks;
}

} // namespace gavestan::test
