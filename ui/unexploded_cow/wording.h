#pragma once

#include "ui/present/wording.h"

namespace gavestan::unexploded_cow {

const Wording& wording();

} // namespace gavestan::unexploded_cow
