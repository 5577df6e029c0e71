#pragma once

#include <QtGlobal>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <tuple>
#endif

namespace gavestan::test {

#ifdef Q_OS_UNIX

/// While it lives, no file of this process can grow past a few bytes.
class FullDisk {
public:
    FullDisk() {
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit full{10, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }
    Q_DISABLE_COPY_MOVE(FullDisk)

    static constexpr bool isPossible = true;

private:
    rlimit m_usual{};
};

#else

struct FullDisk {
    static constexpr bool isPossible = false;
};

#endif

} // namespace gavestan::test

#define NEEDS_A_FULL_DISK                                                                                    \
    if (!gavestan::test::FullDisk::isPossible) {                                                             \
        QSKIP("It needs a limit on the size of a file.");                                                    \
    }
