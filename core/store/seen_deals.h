#pragma once

#include "core/store/data_folder.h"
#include "core/store/family.h"

// Which deals the family has seen the cards of. It is worked out from the records, and has no list of its
// own.
namespace gavestan {

/// Whether both have the same cards, and somebody who plays `record` was at the table of `other` too.
bool showsCardsOf(const Record& other, const Record& record, const Family& family);

/// Whether somebody who plays `record` has seen its cards in a game that was finished, thrown away or
/// watched. Games whose ids sort before `since` are passed over unread.
bool hasEndedGameShown(const DataFolder& folder, const Record& record, const Family& family,
                       const QString& since = {});

/// Keeps a finished game from elsewhere that is about to be replayed with its cards up. Throws `FileError`.
void noteWatched(const DataFolder& folder, Record finished);

} // namespace gavestan
