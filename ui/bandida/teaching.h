#pragma once

#include "ui/present/coaching.h"
#include "ui/present/lesson.h"

namespace gavestan::bandida {

const Rulebook& rulebook();
const Lesson& lesson();
const Coaching& coaching();

} // namespace gavestan::bandida
