#pragma once

#include "ui/present/award.h"

#include <span>

namespace gavestan::bandida {

std::span<const Award> awards();

} // namespace gavestan::bandida
