#pragma once

#include "ui/presenter/coaching.h"
#include "ui/presenter/lesson.h"

namespace gavestan::bandida {

const Rulebook& rulebook();
const Lesson& lesson();
const Coaching& coaching();

} // namespace gavestan::bandida
