#pragma once

#include <QtGlobal>

namespace gavestan::cli {

/// Shows progress on standard error, but only if that is a terminal, and wipes itself at the end.
class ProgressBar {
public:
    explicit ProgressBar(int total);
    ~ProgressBar();
    Q_DISABLE_COPY_MOVE(ProgressBar)

    void advance();

private:
    qint64 m_total;
    qint64 m_done = 0;
    qint64 m_percentShown = -1;
    bool m_isOnTerminal;
};

} // namespace gavestan::cli
