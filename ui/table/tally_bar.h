#pragma once

#include <QPainter>

#include <vector>

namespace gavestan {

/// A number as a length, a block for each point, for somebody who cannot read it.
struct TallyBar {
    qreal points = 0;
    /// What the whole length stands for.
    int mostPoints = 1;
    /// Lowest first. The track beyond the first limit is striped, and `limitArt` stands at it.
    std::vector<int> limits{};
    QString limitArt{};
    /// The first limit is not known to be in force, and its art is drawn as a ghost.
    bool isLimitUncertain = false;
};

/// How far the limit's art reaches beyond `track`.
inline constexpr qreal tallyBarFringe = 16;

/// It fills from the side where reading starts.
void drawTallyBar(QPainter& painter, const QRectF& track, const TallyBar& bar);

} // namespace gavestan
