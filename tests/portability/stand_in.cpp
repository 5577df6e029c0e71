#include "app/console.h"

#include <cstdio>

int main() {
    const gavestan::Console console;
    std::puts("گاوستان");
    return 0;
}
