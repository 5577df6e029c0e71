#include "tests/support/both_rules.h"
#include "tests/support/test_main.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    gavestan::test::registerBothRules();
    return gavestan::test::runSuites();
}
