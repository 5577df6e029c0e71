#pragma once

#include "ui/model/reviewer.h"
#include "ui/screens/replay/replay_bar.h"
#include "ui/screens/table_screen.h"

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
