#pragma once

#include "ui/presenter/wording.h"

namespace gavestan::unexploded_cow {

const Wording& wording();

} // namespace gavestan::unexploded_cow
