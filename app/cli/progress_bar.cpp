#include "app/cli/progress_bar.h"

#include "app/console.h"

#include <QString>
#include <QTextStream>

namespace gavestan::cli {
namespace {

constexpr int barLength = 40;

} // namespace

ProgressBar::ProgressBar(int total) : m_total(total), m_isOnTerminal(Console::showsErrors()) {}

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
