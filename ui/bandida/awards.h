#pragma once

#include "ui/present/award.h"

#include <span>

namespace gavestan::bandida {

PerSeat<int> goldenCows(const AnyView& view);
PerSeat<int> cowsTakenBack(const AnyView& view);
PerSeat<int> ranchPoints(const AnyView& view);

std::span<const Award> awards();

} // namespace gavestan::bandida
