#pragma once

#include "ui/presenter/wording.h"

namespace gavestan::bandida {

const Wording& wording();

} // namespace gavestan::bandida
