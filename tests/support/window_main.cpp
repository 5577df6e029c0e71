#include "app/window_games.h"
#include "tests/support/app_fixture.h"
#include "tests/support/test_main.h"
#include "ui/kit/theme.h"

#include <QApplication>

int main(int argc, char** argv) {
    gavestan::test::useNoDisplay();
    const QApplication application(argc, argv);
    gavestan::registerWindowGames();
    gavestan::applyTheme();
    return gavestan::test::runSuites();
}
