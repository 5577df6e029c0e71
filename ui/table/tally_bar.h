#pragma once

#include <QPainter>

#include <vector>

namespace gavestan {

/// A number as a length, a block for each point, for somebody who cannot read it.
struct TallyBar {
    qreal points = 0;
    /// What the whole length stands for.
    int mostPoints = 1;
    /// Shortest first. A Bomb stands at the first, and the track beyond it is striped.
    std::vector<int> fuses{};
    /// The Bomb is not known to be in play, and is drawn as a ghost.
    bool isFuseUncertain = false;
};

/// How far the Bomb reaches beyond `track`.
inline constexpr qreal tallyBarFringe = 16;

/// It fills from the side where reading starts.
void drawTallyBar(QPainter& painter, const QRectF& track, const TallyBar& bar);

} // namespace gavestan
