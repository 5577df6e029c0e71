#pragma once

#include "ui/present/coaching.h"
#include "ui/present/lesson.h"

namespace gavestan::unexploded_cow {

const Rulebook& rulebook();
const Lesson& lesson();
const Coaching& coaching();

} // namespace gavestan::unexploded_cow
