#pragma once

#include "core/store/record.h"
#include "ui/model/set_up.h"

#include <QList>

#include <optional>

// Finds names and portraits for seats that come without them.
namespace gavestan {

/// Each chair has its own animal.
Player botIn(Seat chair, Level level);

/// A level or, where empty, a person for each chair: first the people of `usual`, then guests.
Cast castFor(const QList<std::optional<Level>>& chairs, const SetUp& usual);

/// Remembered people get their own portraits, and bots their own animals.
Cast castOf(const QList<RecordSeat>& seats, const PeopleModel& people);

} // namespace gavestan
