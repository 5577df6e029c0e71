#pragma once

#include "core/bandida/rules/rules.h"
#include "ui/present/step.h"

namespace gavestan::bandida {

/// `table` gives only what never changes: the rules and the number of seats.
Steps stepsOf(const Event& event, const Table& table, Weather today);

} // namespace gavestan::bandida
