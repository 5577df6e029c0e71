#pragma once

#include "ui/kit/pressable.h"
#include "ui/present/card_look.h"
#include "ui/table/pose.h"
#include "ui/table/skin.h"

#include <optional>

namespace gavestan {

/// One card or token. It holds only the side that shows: a face-down card does not know its face.
class CardWidget : public Pressable {
    Q_OBJECT

public:
    struct Appearance {
        CardLook look;
        Pose pose;
        /// The size at which its picture is made.
        QSizeF restingSize;
        /// From 1, flat on the table, to 0, edge on in the middle of a flip.
        qreal flatness = 1;
        bool isMoving = false;
        bool chosen = false;
        bool isPointedAt = false;
        /// The skin that draws over it, or null if it is not spoiled.
        const Skin* spoiledBy = nullptr;

        bool operator==(const Appearance&) const = default;
    };

    explicit CardWidget(Canvas* canvas);

    const Appearance& appearance() const { return m_appearance; }
    void setAppearance(const Appearance& appearance);
    /// Forgets its card, and any press that was on it.
    void putAway();

    /// An offered card can be clicked and dragged. Clicks go through any other.
    void setOffered(bool offered);
    bool isOffered() const { return !testAttribute(Qt::WA_TransparentForMouseEvents); }

    QAccessible::Role accessibleRole() const override;
    bool showsTick() const override { return m_appearance.chosen; }

signals:
    /// `shift` is from where the drag began, in design pixels.
    void dragged(QPointF shift);
    void dropped();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool hitButton(const QPoint& point) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void drawBody(QPainter& painter, const QRectF& card) const;

    Appearance m_appearance;
    std::optional<QPointF> m_pressedAt;
    bool m_dragging = false;
};

} // namespace gavestan
