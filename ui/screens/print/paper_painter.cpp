#include "ui/screens/print/paper_painter.h"

#include "ui/kit/art.h"
#include "ui/kit/canvas.h"
#include "ui/kit/palette.h"
#include "ui/table/card_painter.h"
#include "ui/table/illustrations.h"

#include <QResource>
#include <QSvgRenderer>

namespace gavestan {

QColor PaperPainter::printed(const QColor& ground) const {
    if (!savesInk() || ground == colour::ink) {
        return ground;
    }
    return colour::mix(ground, Qt::white, ground == colour::ivory ? 1 : 0.8);
}

void PaperPainter::drawArt(const QRectF& target, const QString& name) const {
    QByteArray drawing = QResource(artPath(name)).uncompressedData();
    drawing.detach();
    // Our art writes each colour as "#RRGGBB".
    constexpr qsizetype length = 7;
    for (qsizetype quote = drawing.indexOf("\"#"); quote >= 0; quote = drawing.indexOf("\"#", quote + 1)) {
        const QColor ground(QString::fromLatin1(drawing.mid(quote + 1, length)));
        drawing.replace(quote + 1, length, printed(ground).name().toLatin1());
    }
    QSvgRenderer(drawing).render(&m_painter, target);
}

void PaperPainter::drawCard(const QRectF& target, const CardLook& look) const {
    drawArt(look.style == CardLook::Style::Token ? fitted(target, look.art) : target, look.art);
    const PainterState state(m_painter);
    m_painter.translate(target.topLeft());
    drawLettering(m_painter, target.size(), look, {target.width(), savesInk() ? colour::ink : colour::ivory});
}

void PaperPainter::drawIllustration(const QRectF& place, const std::vector<CardLook>& illustration) const {
    const std::vector<QRectF> places = illustrationPlaces(place, illustration);
    for (std::size_t number = 0; number < illustration.size(); ++number) {
        drawCard(places[number], illustration[number]);
    }
}

} // namespace gavestan
