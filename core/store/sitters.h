#pragma once

#include "core/records/record.h"
#include "core/store/family.h"

namespace gavestan {

/// Who has each of a record's chairs; empty for a bot's. This is the one place that works that out. Somebody
/// whom the family knows is as they are now, and a stranger is as the record has them. Nobody has two chairs.
PerSeat<std::optional<Person>> sittersOf(const Record& record, const Family& family);

} // namespace gavestan
