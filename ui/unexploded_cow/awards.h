#pragma once

#include "ui/present/award.h"

#include <span>

namespace gavestan::unexploded_cow {

std::span<const Award> awards();

} // namespace gavestan::unexploded_cow
