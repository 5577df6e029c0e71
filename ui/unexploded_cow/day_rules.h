#pragma once

#include "ui/present/rulebook.h"

namespace gavestan::unexploded_cow {

DayRule dayRuleOf(Weather weather, bool hasBombs);

} // namespace gavestan::unexploded_cow
