#include "app/window_program.h"

#include <qwindowdefs.h> // on Windows it renames main(), for Qt's own entry point

int main(int argc, char** argv) {
    return gavestan::runWindowProgram(argc, argv);
}
