#include "app/cli/progress_bar.h"

#include <QString>
#include <QTextStream>

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace gavestan::cli {
namespace {

constexpr int barLength = 40;

bool errorsGoToATerminal() {
#ifdef Q_OS_WIN
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(fileno(stderr)) != 0;
#endif
}

} // namespace

ProgressBar::ProgressBar(int total) : m_total(total), m_isOnTerminal(errorsGoToATerminal()) {}

ProgressBar::~ProgressBar() {
    if (m_isOnTerminal) {
        QTextStream(stderr) << '\r' << QString(barLength + 8, u' ') << '\r';
    }
}

void ProgressBar::advance() {
    const qint64 percent = ++m_done * 100 / m_total;
    if (m_isOnTerminal && std::exchange(m_percentShown, percent) != percent) {
        QTextStream(stderr) << "\r[" << QString(percent * barLength / 100, u'#').leftJustified(barLength)
                            << "] " << percent << '%';
    }
}

} // namespace gavestan::cli
