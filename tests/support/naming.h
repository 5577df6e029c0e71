#pragma once

#include "tests/support/app_fixture.h"

#include <QLineEdit>

// What a person does in the dialogs that name, rename and remove people.
namespace gavestan::test {

inline void typeName(const AppFixture& app, const QString& name) {
    app.find<QLineEdit>("name")->setText(name);
    app.click("sit");
}

/// In the list of people that shows, whose first `rowsBefore` rows are nobody.
inline void choosePerson(const AppFixture& app, const QString& id, int rowsBefore = 0) {
    const QList<Person> listed = app.people().listed();
    const int row =
        rowsBefore + static_cast<int>(std::ranges::find(listed, id, &Person::id) - listed.begin());
    auto* list = app.find<QListView>("people");
    list->scrollTo(list->model()->index(row, 0));
    app.clickRow("people", row);
}

// These begin and end at the home screen.

inline void renameInTheBook(const AppFixture& app, const QString& id, const QString& name) {
    app.click("book");
    choosePerson(app, id, 1);
    app.click("rename");
    typeName(app, name);
    app.click("home");
}

inline void removeInTheBook(const AppFixture& app, const QString& id) {
    app.click("book");
    choosePerson(app, id, 1);
    app.click("remove");
    app.click("confirm-remove");
    app.click("home");
}

/// They become the traveller. `button` is "new-person" or "take-name", and `answer` is for "Is that you?".
inline void nameOnTheMap(const AppFixture& app, const QString& button, const QString& name,
                         const QString& answer = {}) {
    app.click("journey");
    app.click("traveller");
    app.click(button);
    typeName(app, name);
    if (!answer.isEmpty()) {
        app.click(answer);
    }
    app.click("home");
}

} // namespace gavestan::test
