#include "tests/support/test_main.h"

#include "core/records/new_games.h"

#include <QCoreApplication>
#include <QFile>
#include <QMap>
#include <QRegularExpression>
#include <QTest>

#include <memory>

namespace gavestan::test {
namespace {

QMap<QString, SuiteMaker>& suites() {
    static QMap<QString, SuiteMaker> makers;
    return makers;
}

} // namespace

void Suite::init() {
    seedNewGames(0);
    if (qEnvironmentVariableIsSet("GAVESTAN_ALLOW_WARNINGS")) {
        return;
    }
    // Two only say that the tests have no real screen. Newer Qts give the third for a file in a folder's way.
    QTest::failOnWarning(QRegularExpression(
        "^(?!This plugin does not support|QStandardPaths: XDG_RUNTIME_DIR|stat.. failed)"));
}

bool addSuite(const char* name, SuiteMaker make) noexcept {
    suites().insert(name, make);
    return true;
}

int runSuites() {
    QStringList arguments = QCoreApplication::arguments();
    const QStringList chosen = arguments.size() > 1 ? QStringList{arguments.takeAt(1)} : suites().keys();
    bool failed = false;
    for (const QString& name : chosen) {
        if (!suites().contains(name)) {
            qCritical() << "There is no suite" << name << "among" << suites().keys();
            return 2;
        }
        const std::unique_ptr<QObject> suite(suites().value(name)());
        failed |= QTest::qExec(suite.get(), arguments) != 0;
    }
    return failed ? 1 : 0;
}

QString sourcePath(const QString& relative) {
    return QStringLiteral(GAVESTAN_SOURCE_DIR "/") + relative;
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qWarning() << "Cannot read" << path;
        return {};
    }
    return file.readAll();
}

bool writeFile(const QString& path, const QByteArray& contents) {
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size();
}

} // namespace gavestan::test
