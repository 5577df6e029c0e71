#pragma once

#include "ui/present/presenter.h"
#include "ui/table/seat_painter.h"

// The table in words, for screen readers. They say what can be seen, and no more.
namespace gavestan {

QString cardName(const CardLook& look);

/// `faces` are the zone's cards, bottom card first.
QString describeZone(const ZoneLayout& zone, const std::vector<Face>& faces, const Presenter& presenter);

QString describeSeat(const SeatScene& scene);
QString describeUnseen(const MemoryAids& aids, const Presenter& presenter);
/// Empty if there is no total.
QString describeOwnTotal(const MemoryAids& aids, const Wording& wording);

} // namespace gavestan
