#pragma once

#include "tests/support/app_fixture.h"

#include <QLoggingCategory>

namespace gavestan::test {

/// All the words that are painted on the window.
inline QString wordsDrawn(const AppFixture& app) {
    static QString drawn;
    drawn.clear();
    QLoggingCategory::setFilterRules("gavestan.drawn.debug=true");
    const QtMessageHandler usual = qInstallMessageHandler(
        [](QtMsgType, const QMessageLogContext&, const QString& text) { drawn += text + u'\n'; });
    for (CachedDrawing* drawing : app.window().findChildren<CachedDrawing*>()) {
        drawing->redraw();
    }
    app.window().grab();
    qInstallMessageHandler(usual);
    QLoggingCategory::setFilterRules({});
    return drawn;
}

} // namespace gavestan::test
