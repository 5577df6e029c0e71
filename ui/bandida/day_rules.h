#pragma once

#include "ui/present/rulebook.h"

namespace gavestan::bandida {

DayRule dayRuleOf(Weather weather);

} // namespace gavestan::bandida
