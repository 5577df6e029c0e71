#pragma once

#include "ui/table/seat_painter.h"
#include "ui/unexploded_cow/pieces.h"

namespace gavestan::unexploded_cow {

inline std::optional<int> totalIn(const SeatStatus& status) {
    return figureOf(status, Figure::Total);
}

inline std::optional<int> fuseIn(const SeatStatus& status) {
    return figureOf(status, Figure::Fuse);
}

inline int bonusIn(const SeatStatus& status) {
    return figureOf(status, Figure::Bonus).value_or(0);
}

/// One lane's bar, and where on it a total lies.
class Track {
public:
    explicit Track(const SeatScene& lane)
        : m_at{lane.layout.bar, readingDirection()}, m_fuse(fuseIn(lane.now)) {}

    qreal length() const { return m_at.width(); }
    qreal thickness() const { return std::min(m_at.height() * 0.52, 48.0); }
    qreal disc() const { return std::min(m_at.height() * 0.78, 76.0); }

    /// Past the fuse a point is shorter, so that even four eights leave room for the cow.
    qreal along(qreal total) const {
        constexpr qreal mostPoints = 32;
        total = std::min(total, mostPoints); // wet Bombs can make more
        const qreal room = length() - 150;
        if (!m_fuse) {
            return room * total / mostPoints;
        }
        const qreal toFuse = length() * 0.54;
        return total <= *m_fuse
                   ? toFuse * total / *m_fuse
                   : toFuse + disc() * std::min(1.0, total - *m_fuse) +
                         std::max(0.0, room - toFuse - disc()) * (total - *m_fuse) / (mostPoints - *m_fuse);
    }

    QRectF span(qreal from, qreal to, qreal height) const {
        return m_at(from, (m_at.height() - height) / 2, to - from, height);
    }
    QPointF point(qreal distance) const { return span(distance, distance, 0).center(); }

private:
    MatLayout m_at;
    std::optional<int> m_fuse;
};

} // namespace gavestan::unexploded_cow
