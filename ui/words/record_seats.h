#pragma once

#include "core/records/record.h"
#include "core/session/player.h"

// Between the players at a table and the seats of a record, which hold names in the language of the day.
namespace gavestan {

/// Remembered people go by their present names and portraits, and bots by their own animals.
Players playersOf(const Record& record, const Family& family);

QList<RecordSeat> seatsOf(const Players& players);
RecordedSeats recordedSeatsOf(const Players& players);

} // namespace gavestan
