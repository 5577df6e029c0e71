#include "ui/kit/button.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"

#include <QHelpEvent>
#include <QTextDocument>
#include <QToolTip>

namespace gavestan {
namespace {

constexpr int barTextSize = 18;
constexpr qreal barPictureSize = 26;
constexpr qreal buttonRadius = 13;

} // namespace

Button::Button(Look look, const Phrase& label, QString art, Canvas* canvas)
    : Pressable(canvas), m_look(look), m_art(std::move(art)) {
    setLabel(label);
}

void Button::setLook(Look look) {
    if (std::exchange(m_look, look) != look) {
        update();
    }
}

void Button::setArt(const QString& art) {
    if (std::exchange(m_art, art) != art) {
        update();
    }
}

qreal Button::barWidth() const {
    return m_isArtOnly ? barPictureSize + 26 : textWidth(label(), barTextSize) + barPictureSize + 36;
}

bool Button::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && m_isArtOnly) {
        QToolTip::showText(dynamic_cast<QHelpEvent&>(*event).globalPos(),
                           Qt::convertFromPlainText(label(), Qt::WhiteSpacePre), this);
        return true;
    }
    return Pressable::event(event);
}

void Button::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);

    const Body body = drawBody(painter, grown(painter.bounds(), -3));
    drawContents(painter, {drawEnd(painter, body.face), body.words});
    if (showsFocus()) {
        drawFocusRing(painter, body.face, buttonRadius);
    }
    if (isChecked()) {
        const qreal x = isRightToLeft() ? body.face.right() - 9 : body.face.left() + 9;
        drawTick(painter, squareAround({x, body.face.top() + 9}, 24));
    }
}

Button::Body Button::drawBody(QPainter& painter, const QRectF& bounds) const {
    const auto shaded = [&](const QColor& fill) {
        return underMouse() ? colour::mix(fill, Qt::white, 0.12) : fill;
    };
    const QPen outline(colour::ink, 3);
    switch (look()) {
    case Look::Unavailable: {
        const QRectF face = m_look == Look::Bar ? bounds : bounds.adjusted(0, 0, 0, -4);
        // Words need a ground of their own, since the mat beneath may be lit or dark.
        fillRounded(painter, face, buttonRadius, QColor(30, 20, 32, 215), dashedPen(colour::emptyPlace));
        return {face, colour::unavailable};
    }
    case Look::Bar:
        fillRounded(painter, bounds, buttonRadius, shaded(isDown() ? colour::ink : colour::barButton));
        return {bounds, colour::ivory};
    case Look::Radio:
        fillRounded(painter, bounds, buttonRadius, shaded(isChecked() ? colour::litMat : colour::tile),
                    isChecked() ? QPen(colour::saffron, 4.5) : QPen(colour::tile.lighter(215), 1.5));
        return {bounds, isChecked() ? colour::ink : colour::ivory};
    case Look::Main:
    case Look::Second: break;
    }
    const QColor fill = m_look == Look::Main ? colour::saffron : colour::lapis;
    const QRectF raised = bounds.adjusted(0, 0, 0, -4);
    const QRectF face = raised.translated(0, isDown() ? 3 : 0);
    fillRounded(painter, raised.translated(0, 4), buttonRadius, fill.darker(150), outline);
    fillRounded(painter, face, buttonRadius, shaded(fill), outline);
    if (m_look == Look::Second) {
        fillRounded(painter, grown(face, -3.5), buttonRadius - 3, Qt::transparent,
                    QPen(fill.lighter(170), 1.5));
    } else {
        fillRounded(painter, {face.left() + 16, face.top() + 5, face.width() - 32, 3}, 1.5,
                    fill.lighter(135));
    }
    return {face, m_look == Look::Main ? colour::ink : colour::ivory};
}

void Button::drawContents(QPainter& painter, const Body& body) const {
    const QRectF& face = body.face;
    const bool inBar = m_look == Look::Bar;
    const qreal margin = m_look == Look::Radio && m_art.isEmpty() ? 17 : 10; // room for the tick
    const qreal leading = std::max(1.0, (face.height() - 48) / 5); // or two lines would touch the rim
    QRectF words = face.adjusted(margin, leading, -margin, -leading);
    if (!m_art.isEmpty()) {
        const qreal side =
            inBar ? barPictureSize : std::min(face.height() - 12, m_isArtOnly ? face.height() : 66);
        const qreal inset = 9 + side / 2;
        const qreal x = isRightToLeft() ? face.right() - inset : face.left() + inset;
        const PainterState state(painter);
        painter.setOpacity(look() == Look::Unavailable ? 0.4 : 1);
        drawArt(painter, squareAround({m_isArtOnly ? face.center().x() : x, face.center().y()}, side), m_art);
        words = isRightToLeft() ? words.adjusted(0, 0, -side - 4, 0) : words.adjusted(side + 4, 0, 0, 0);
    }
    if (!m_isArtOnly) {
        const int size = inBar ? barTextSize : std::clamp(qRound(face.height() * 0.44), 22, 44);
        // A few words look better a little smaller than on two lines.
        const qreal toOneLine = std::min(1.0, (words.width() - 4) / std::max(1.0, textWidth(label(), size)));
        const int oneLine = static_cast<int>(size * toOneLine);
        drawText(painter, words, label(), {oneLine >= 22 ? oneLine : size, body.words});
    }
}

} // namespace gavestan
