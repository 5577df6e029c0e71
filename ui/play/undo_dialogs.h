#pragma once

#include "core/session/game_session.h"
#include "ui/shell/dialog_stack.h"

namespace gavestan {

/// Undoes at once for a person alone with bots. Among several people it asks whose move is meant, and then
/// each of the others, since going back can show cards.
void askToUndo(GameSession& session, DialogStack& dialogs);

} // namespace gavestan
