#include "ui/screens/journey/signpost.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/design_space.h"

namespace gavestan {

Signpost::Signpost(Road to, Canvas* canvas) : Pressable(canvas), m_to(to) {
    setObjectName("other-road");
    setLabel(to == Road::Home ? Tr::phrase("The way home") : Tr::phrase("After the fox"));
    setDescription(to == Road::Home ? Tr::phrase("For the whole family") : Tr::phrase("For one person"));
}

void Signpost::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const MatLayout at{grown(painter.bounds(), -3), layoutDirection()};
    fillRounded(painter, at.mat, 18, colour::lapis.lighter(underMouse() ? 125 : 100), QPen(colour::ink, 3));
    if (m_to == Road::Home) {
        drawArt(painter, at(8, 10, 58, 58), "choice-everyone");
        drawArtWithin(painter, at(62, 4, 62, 68), "figure-golden-cow");
    } else {
        drawArt(painter, at(at.width() / 2 - 31, 6, 62, 62), portraitArt(Portrait::Fox));
    }
    drawText(painter, at(3, 68, at.width() - 6, at.height() - 70), label(), {18});
    if (showsFocus()) {
        drawFocusRing(painter, at.mat, 18);
    }
}

} // namespace gavestan
