#pragma once

#include "ui/presenter/coaching.h"
#include "ui/presenter/lesson.h"

namespace gavestan::unexploded_cow {

const Rulebook& rulebook();
const Lesson& lesson();
const Coaching& coaching();

} // namespace gavestan::unexploded_cow
