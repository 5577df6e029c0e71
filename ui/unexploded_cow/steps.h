#pragma once

#include "core/unexploded_cow/rules/rules.h"
#include "ui/present/step.h"

namespace gavestan::unexploded_cow {

/// `table` gives only what never changes: the rules and the number of seats.
/// Acts out the first of the events.
Steps stepsOf(std::span<const Event> fromThisOne, const Table& table, Weather today);

} // namespace gavestan::unexploded_cow
