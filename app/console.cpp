#include "app/console.h"

#include <cstdio>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace gavestan {

#ifdef _WIN32

Console::Console() {
    // A program with a window starts with no terminal. Output that was redirected stays so.
    const auto isUnset = [](DWORD stream) { return GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN; };
    const bool needsOutput = isUnset(STD_OUTPUT_HANDLE);
    const bool needsErrors = isUnset(STD_ERROR_HANDLE);
    if (AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        FILE* reopened = nullptr;
        if (needsOutput) {
            freopen_s(&reopened, "CONOUT$", "w", stdout);
        }
        if (needsErrors) {
            freopen_s(&reopened, "CONOUT$", "w", stderr);
        }
    }
    m_codePageBefore = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
}

Console::~Console() {
    std::fflush(nullptr);
    SetConsoleOutputCP(m_codePageBefore);
    FreeConsole(); // or closing the terminal would close the game
}

bool Console::showsErrors() {
    return _isatty(_fileno(stderr)) != 0;
}

#else

Console::Console() = default;

Console::~Console() {
    std::fflush(nullptr);
}

bool Console::showsErrors() {
    return isatty(fileno(stderr)) != 0;
}

#endif

} // namespace gavestan
