#include "ui/screens/play/choice_button.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/design_space.h"

namespace gavestan {

void ChoiceButton::setProspect(const std::optional<Prospect>& prospect) {
    if (prospect || m_prospect) {
        m_prospect = prospect;
        setDescription(prospect ? prospect->words : Phrase());
        update();
    }
}

QRectF ChoiceButton::drawEnd(QPainter& painter, const QRectF& face) const {
    if (!m_prospect) {
        return face;
    }
    constexpr qreal width = 104;
    constexpr qreal dot = 10;
    const MatLayout button{face, layoutDirection()};
    const MatLayout at{middleOf(button(face.width() - width - 7, 5, width, face.height() - 10), {width, 62}),
                       layoutDirection()};
    fillRounded(painter, at.mat, 10, colour::today, QPen(colour::ink, 2));

    const int days = m_prospect->daysAway;
    const qreal room = m_prospect->worth ? 58 : width;
    drawArtWithin(painter, at(4, 2, room - 6, at.height() - (days > 0 ? dot + 5 : 4)), m_prospect->art);
    for (int day = 0; day < days; ++day) {
        fillRounded(painter,
                    at(2 + (room - days * dot) / 2 + day * dot, at.height() - dot - 1, dot - 3, dot - 3), dot,
                    colour::ink);
    }
    if (m_prospect->worth) {
        const QPointF centre = at(width - 25, at.height() / 2, 0, 0).center();
        fillPolygon(painter, star(centre, std::min(22.0, at.height() / 2 - 1), 8, 0.82), colour::ivory, 2);
        drawNumber(painter, centre, *m_prospect->worth, 26, colour::ink);
    }
    return button(0, 0, face.width() - width - 2, face.height());
}

} // namespace gavestan
