#include "tests/support/test_main.h"

#include <QTest>

namespace gavestan::test {

/// Not a suite of its own: release_test.sh runs it, to see what a warning does to a test.
class WarningsTest : public Suite {
    Q_OBJECT

private slots:
    void warns() {
        if (qEnvironmentVariableIsSet("GAVESTAN_TEST_WARNS")) {
            qWarning("Something that a newer Qt might say");
        }
    }
};

GAVESTAN_SUITE(warnings, WarningsTest)

} // namespace gavestan::test

#include "warnings_test.moc"
