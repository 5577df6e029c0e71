#pragma once

#include "core/session/undo_vote.h"
#include "ui/play/hot_seat.h"
#include "ui/shell/dialog_stack.h"
#include "ui/shell/message_dialogs.h"

namespace gavestan {

/// Holds the vote on undo, and this screen's part in it: whose move is meant, a question for each of the
/// other people here, and the wait for those on phones. The table stands still under them.
class UndoDialogs : public QObject {
    Q_OBJECT

public:
    UndoDialogs(GameSession& session, const HotSeat& hotSeat, DialogStack& dialogs);

    UndoVote& vote() { return m_vote; }
    /// Of the people at this screen, the latest first.
    Seats whoCanUndo() const { return without(m_session.whoCanUndo(), m_hotSeat.onPhones()); }
    /// Somebody at this screen wants to take a move back.
    void begin();

private:
    void followVote();
    QuestionDialog::Content questionFor(Seat voter);
    QuestionDialog::Content waitForPhones();

    GameSession& m_session;
    const HotSeat& m_hotSeat;
    DialogStack& m_dialogs;
    UndoVote m_vote{m_session};
    QPointer<Dialog> m_dialog;
    /// Whom that dialog asks, if anybody.
    std::optional<Seat> m_voter;
};

} // namespace gavestan
