#pragma once

#include "core/session/reviewer.h"
#include "ui/parts/table_screen.h"
#include "ui/screens/replay/replay_bar.h"

namespace gavestan {

/// One finished game on the real table, with its controls beneath.
class ReplayScreen : public TableScreen {
    Q_OBJECT

public:
    ReplayScreen(const Record& finished, const Shell& shell);

    ReplayController& controller() { return m_controller; }
    void showReview();

    Phrase title() const override;
    QList<CommandOffer> commands() override;
    Canvas& keyCanvas() override { return *m_bar; }
    void backOut() override;

signals:
    void playOnWanted(std::size_t moveCount);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    ReplayController m_controller;
    Reviewer m_reviewer;
    std::unique_ptr<ReplayBar> m_bar;
};

} // namespace gavestan
