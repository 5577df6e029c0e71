#pragma once

#include "ui/kit/dialog.h"
#include "ui/play/reviewer.h"
#include "ui/replay/projector.h"

namespace gavestan {

/// The review of the game in a replay, or its progress until it is ready. Closing it early cancels it.
class ReviewDialog : public Dialog {
    Q_OBJECT

public:
    ReviewDialog(Reviewer& reviewer, Projector& projector, QWidget* parent);

signals:
    void tryAgainWanted(std::size_t position);

private:
    void addProgress(Reviewer& reviewer);
    void addReview(const Review& review);
    void addMistakes(const Review& review);
    void addMoments(const Review& review);
    /// Closes the dialog, to show the table.
    void jumpTo(std::size_t position);

    Projector& m_projector;
    const Coaching& m_coaching;
    QList<QWidget*> m_waitingParts;
};

} // namespace gavestan
