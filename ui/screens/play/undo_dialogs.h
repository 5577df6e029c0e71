#pragma once

#include "ui/room/room.h"
#include "ui/shell/dialog_stack.h"

namespace gavestan {

/// This screen's part in the vote on undo: whose move is meant, a question for each of the
/// other people here, and the wait for those on phones. The table stands still under them.
class UndoDialogs : public QObject {
    Q_OBJECT

public:
    UndoDialogs(Room& room, DialogStack& dialogs);

private:
    void begin();
    void followVote();
    QuestionDialog::Content questionFor(Seat voter);
    QuestionDialog::Content waitForPhones();

    Room& m_room;
    const GameSession& m_session = m_room.controller().session();
    UndoVote& m_vote = m_room.vote();
    DialogStack& m_dialogs;
    QPointer<Dialog> m_dialog;
    /// Whom that dialog asks, if anybody.
    std::optional<Seat> m_voter;
};

} // namespace gavestan
