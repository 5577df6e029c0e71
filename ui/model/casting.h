#pragma once

#include "core/store/record.h"
#include "ui/model/set_up.h"

#include <QList>

#include <optional>

// Between the players at a table and the seats of a record or a command line.
namespace gavestan {

/// Each chair has its own animal.
Player botIn(Seat chair, Level level);

/// A level or, where empty, a person for each chair: first the people of `usual`, then guests.
Players playersFor(const QList<std::optional<Level>>& chairs, const SetUp& usual);

/// Remembered people go by their present names and portraits, and bots by their own animals.
Players playersOf(const Record& record, const QList<Person>& people);

QList<RecordSeat> seatsOf(const Players& players);

} // namespace gavestan
