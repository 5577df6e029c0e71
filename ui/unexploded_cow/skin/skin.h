#pragma once

#include "ui/table/skin.h"

namespace gavestan::unexploded_cow {

const Skin& skin();

} // namespace gavestan::unexploded_cow
