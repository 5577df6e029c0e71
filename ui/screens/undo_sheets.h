#pragma once

#include "ui/screens/sheet_host.h"
#include "ui/table/director.h"

namespace gavestan {

/// Undoes at once for a person alone with bots. Among several people it asks whose move is meant, and then
/// each of the others, since going back can show cards.
void askToUndo(Director& director, SheetHost& sheets);

} // namespace gavestan
