#include "ui/screens/journey/stop_button.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/present/game_ui.h"
#include "ui/screens/journey/stop_cards.h"

namespace gavestan {

StopButton::StopButton(const Stop& stop, Canvas* canvas) : Pressable(canvas), m_stop(stop) {
    setObjectName("stop-" + QString::number(static_cast<int>(stop.number)));
    setLabel([&stop] {
        if (stop.road == Road::Home) { // its game depends on the company
            return whereaboutsOf(stop)();
        }
        return Tr::tr("%1: %2").arg(whereaboutsOf(stop)(),
                                    stop.puzzle ? Tr::tr("A puzzle") : uiOf(*stop.kind).wording.title());
    });
    setDescription([this] {
        return m_standing ? Tr::tr("The next stop")
                          : Tr::tr("%Ln star(s)", nullptr, static_cast<int>(m_stars.count()));
    });
}

void StopButton::setState(Stars stars, std::optional<QString> standing) {
    m_stars = stars;
    m_standing = std::move(standing);
    update();
}

QRectF StopButton::placeAround(QPointF centre) const {
    return m_standing ? squareAround(centre, 102) : QRectF(centre - QPointF(30, 30), QSizeF(60, 83));
}

void StopButton::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const MatLayout at{painter.bounds(), layoutDirection()};
    const QRectF disc = grown(at(0, 0, at.width(), at.width()), underMouse() ? -1 : -3);
    if (m_standing) {
        // The golden cow would be lost on saffron.
        fillPolygon(painter, star(disc.center(), disc.width() / 2, 16, 0.86),
                    m_stop.road == Road::Home ? colour::lapis : colour::saffron, 3);
        drawArtWithin(painter, grown(disc, m_stop.road == Road::Home ? 0 : -9), *m_standing);
        drawArt(painter, at(at.width() - 38, at.height() - 38, 38, 38), "choice-continue");
    } else {
        drawArt(painter, disc, m_stop.puzzle ? "stop-puzzle" : "stop-game");
        if (!m_stop.puzzle) {
            drawNumber(painter, disc.center(), m_stop.ordinal, 24, colour::ink);
        }
        for (std::size_t star = 0; star < goalsAtAStop; ++star) {
            drawArt(painter, at(18.5 * static_cast<qreal>(star), star == 1 ? 60 : 54, 23, 23),
                    m_stars[star] ? "star" : "star-empty");
        }
    }
    if (showsFocus()) {
        drawFocusRing(painter, disc, disc.width() / 2);
    }
}

} // namespace gavestan
