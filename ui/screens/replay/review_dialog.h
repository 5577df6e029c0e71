#pragma once

#include "core/session/reviewer.h"
#include "ui/kit/dialog.h"
#include "ui/screens/replay/moment_button.h"
#include "ui/screens/replay/replay_controller.h"

namespace gavestan {

/// The review of the game in a replay, or its progress until it is ready. Closing it early cancels it.
class ReviewDialog : public Dialog {
    Q_OBJECT

public:
    ReviewDialog(Reviewer& reviewer, ReplayController& controller, QWidget* parent);

signals:
    void tryAgainWanted(std::size_t position);

private:
    void addProgress(Reviewer& reviewer);
    void addReview(const Review& review);
    Canvas* addMistakes(const Review& review);
    QList<MomentButton*> addMoments(const Review& review);
    /// Closes the dialog, to show the table.
    void jumpTo(std::size_t position);

    ReplayController& m_controller;
    const Coaching& m_coaching;
    QList<QWidget*> m_waitingParts;
};

} // namespace gavestan
