#pragma once

#include "ui/present/award.h"

#include <span>

namespace gavestan::unexploded_cow {

PerSeat<int> boldestBluffs(const AnyView& view);
PerSeat<int> rivalsBlownUp(const AnyView& view);
PerSeat<int> pilesDefused(const AnyView& view);

std::span<const Award> awards();

} // namespace gavestan::unexploded_cow
