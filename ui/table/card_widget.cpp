#include "ui/table/card_widget.h"

#include "ui/kit/art.h"
#include "ui/kit/palette.h"
#include "ui/kit/shapes.h"
#include "ui/present/descriptions.h"
#include "ui/table/card_painter.h"

#include <QApplication>
#include <QMouseEvent>

namespace gavestan {

CardWidget::CardWidget(Canvas* canvas) : Pressable(canvas) {
    hide();
    setOffered(false);
    setLabel([this] {
        return m_appearance.isPointedAt
                   ? Tr::tr("%1, which a partner points at").arg(cardName(m_appearance.look))
                   : cardName(m_appearance.look);
    });
}

void CardWidget::setAppearance(const Appearance& appearance) {
    if (appearance == m_appearance) {
        return;
    }
    setLanguage(appearance.look.language);
    if (std::exchange(m_appearance, appearance).chosen != appearance.chosen) {
        QAccessible::State changes;
        changes.checked = 1;
        QAccessibleStateChangeEvent event(this, changes);
        QAccessible::updateAccessibility(&event);
    }
    const Pose& pose = appearance.pose;
    const QRectF upright = pose.rect().translated(-pose.centre);
    const QRectF turned = QTransform().rotate(pose.angle).mapRect(upright).translated(pose.centre);
    Canvas::of(*this).place(this, grown(turned, 6).adjusted(0, appearance.chosen ? -12 : 0, 0, 0));
    setVisible(pose.opacity > 0 && !pose.buried);
    update();
}

void CardWidget::putAway() {
    m_pressedAt.reset();
    m_dragging = false;
    setDown(false);
    setOffered(false);
    setAppearance({.look = {}, .pose = {.centre = {}, .size = {}, .opacity = 0}, .restingSize = {}});
}

void CardWidget::setOffered(bool offered) {
    if (!offered) {
        giveUpFocus();
    }
    setAttribute(Qt::WA_TransparentForMouseEvents, !offered);
    setFocusPolicy(offered ? Qt::TabFocus : Qt::NoFocus);
}

QAccessible::Role CardWidget::accessibleRole() const {
    return isOffered() ? QAccessible::CheckBox : QAccessible::Graphic;
}

void CardWidget::drawBody(QPainter& painter, const QRectF& card) const {
    const qreal radius = card.width() * 0.08;
    if (m_appearance.chosen) {
        fillRounded(painter, grown(card, 4), radius + 4, colour::saffron, QPen(colour::ink, 2));
    } else if (m_appearance.look.isCard() && card.width() >= 90) {
        fillRounded(painter, card.adjusted(0, card.height() * 0.8, 0, 4), radius, colour::shadow);
    }
    drawCard(painter, card, m_appearance.look, m_appearance.restingSize, m_appearance.spoiledBy);
}

void CardWidget::paintEvent(QPaintEvent* /*event*/) {
    const Pose& pose = m_appearance.pose;
    const QRectF card = pose.rect().translated(-pose.centre);
    const qreal radius = card.width() * 0.08;
    DesignPainter painter(this);
    painter.setOpacity(pose.opacity);
    painter.translate(pose.centre);
    // Turning a picture is slow, so a card that lies askew is turned once.
    const bool liesAskew = pose.angle != 0 && !m_appearance.isMoving && !m_appearance.chosen;
    if (liesAskew) {
        const QString key = spriteKeyOf(m_appearance.look, card.width(), m_appearance.spoiledBy) +
                            QString::number(pose.angle, 'f', 1);
        drawKept(painter, grown(QTransform().rotate(pose.angle).mapRect(card), 5), key,
                 [&](QPainter& sprite) {
                     sprite.rotate(pose.angle);
                     drawBody(sprite, card);
                 });
    }
    painter.rotate(pose.angle);
    painter.scale(m_appearance.flatness, 1);
    // Dozens of small cards can be in the air at once, and the eye cannot follow their detail.
    if (m_appearance.isMoving && card.width() < 90) {
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    } else if (m_appearance.isMoving) {
        roughenIfFine(painter);
    }
    if (!liesAskew) {
        drawBody(painter, card);
    }
    if (m_appearance.isPointedAt) {
        fillRounded(painter, grown(card, 2), radius + 2, Qt::transparent, QPen(colour::turquoise, 6));
        drawArt(painter, squareAround({card.width() * 0.18, card.height() * 0.27}, card.width() * 0.72),
                "pointing-hand");
    }
    if (showsFocus()) {
        drawFocusRing(painter, grown(card, 3), radius);
    } else if (isOffered() && underMouse() && !m_appearance.chosen) {
        fillRounded(painter, grown(card, 1), radius, Qt::transparent, QPen(colour::saffron, 3));
    }
    if (m_appearance.chosen) {
        drawTick(painter, squareAround({0, card.top() - 3}, 28));
    }
}

bool CardWidget::hitButton(const QPoint& point) const {
    return isOffered() && !m_dragging && rect().contains(point);
}

void CardWidget::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_pressedAt = event->globalPosition();
    }
    Pressable::mousePressEvent(event);
}

void CardWidget::mouseMoveEvent(QMouseEvent* event) {
    if (!m_pressedAt) {
        return;
    }
    const QPointF shift = event->globalPosition() - *m_pressedAt;
    // Twice the usual slack, since a small child's click wobbles.
    m_dragging = m_dragging || shift.manhattanLength() > 2 * QApplication::startDragDistance();
    if (m_dragging) {
        emit dragged(shift / Canvas::of(*this).scale());
    }
}

void CardWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    m_pressedAt.reset();
    Pressable::mouseReleaseEvent(event);
    if (std::exchange(m_dragging, false)) {
        emit dropped();
    }
}

} // namespace gavestan
