#pragma once

#include <QByteArray>
#include <QObject>
#include <QString>

namespace gavestan::test {

/// What every suite derives from. A warning from Qt fails the test that caused it, and a missing picture is
/// one. GAVESTAN_ALLOW_WARNINGS turns that off, for a Qt that has never been tested.
class Suite : public QObject {
    Q_OBJECT

protected slots:
    virtual void init();
};

using SuiteMaker = Suite* (*)();

bool addSuite(const char* name, SuiteMaker make) noexcept;

/// `PROGRAM [SUITE [Qt Test's arguments]]` runs one suite, or all of them.
int runSuites();

/// A file of the source tree.
QString sourcePath(const QString& relative);

/// Empty, with a warning, if the file cannot be read.
QByteArray contentsOf(const QString& path);

[[nodiscard]] bool writeFile(const QString& path, const QByteArray& contents);

} // namespace gavestan::test

#define GAVESTAN_SUITE(name, Class)                                                                          \
    const bool name##Added =                                                                                 \
        gavestan::test::addSuite(#name, []() -> gavestan::test::Suite* { return new (Class); });
