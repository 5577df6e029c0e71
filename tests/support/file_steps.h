#pragma once

#include "tests/support/app_fixture.h"

#include <QLineEdit>
#include <QTest>

// What the tests of saving do and look at.
namespace gavestan::test {

inline QStringList instantEnglish() {
    return {"--lang", "en", "--pace", "instant"};
}

inline QString dialogsMessage(const AppFixture& app) {
    const Dialog* dialog = app.find<Dialog>();
    return dialog != nullptr ? textOf(dialog->accessibleText().description) : QString();
}

inline void makeAMove(const AppFixture& app) {
    const std::size_t before = app.session().moveCount();
    for (Random random{1}; app.session().moveCount() == before;) {
        app.act(random);
    }
}

inline QString autosaveOf(const AppFixture& app) {
    return DataFolder(app.dataFolder()).filesOn(DataFolder::Shelf::Autosave).value(0);
}

/// In Qt's own dialog, which a suite gets by setting `AA_DontUseNativeDialogs`.
inline void chooseFile(const AppFixture& app, const QString& path) {
    auto* dialog = app.find<QFileDialog>();
    QVERIFY(dialog != nullptr);
    dialog->findChild<QLineEdit*>()->setText(path);
    static_cast<QDialog*>(dialog)->accept();
    app.catchUp();
}

} // namespace gavestan::test
