#include "tests/support/sitting.h"
#include "tests/support/test_main.h"
#include "ui/kit/theme.h"

#include <QApplication>

int main(int argc, char** argv) {
    gavestan::test::useNoDisplay();
    const QApplication application(argc, argv);
    gavestan::dressApplication();
    return gavestan::test::runSuites();
}
