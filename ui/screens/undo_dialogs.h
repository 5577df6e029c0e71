#pragma once

#include "ui/screens/dialog_stack.h"
#include "ui/table/director.h"

namespace gavestan {

/// Undoes at once for a person alone with bots. Among several people it asks whose move is meant, and then
/// each of the others, since going back can show cards.
void askToUndo(Director& director, DialogStack& dialogs);

} // namespace gavestan
