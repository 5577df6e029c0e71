#pragma once

#include "ui/play/reviewer.h"
#include "ui/play/table_screen.h"
#include "ui/replay/replay_bar.h"

namespace gavestan {

/// One finished game on the real table, with its controls beneath.
class ReplayScreen : public TableScreen {
    Q_OBJECT

public:
    ReplayScreen(const Record& finished, const Players& players, QWidget* parent);

    Projector& projector() { return m_projector; }
    void showReview();
    Canvas& controls() const { return *m_bar; }

signals:
    void playOnWanted(std::size_t moveCount);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Projector m_projector;
    Reviewer m_reviewer;
    std::unique_ptr<ReplayBar> m_bar;
};

} // namespace gavestan
