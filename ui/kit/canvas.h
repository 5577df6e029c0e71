#pragma once

#include "ui/kit/accessible_widget.h"

#include <QHash>
#include <QPainter>
#include <QPointer>
#include <QRectF>
#include <QTransform>
#include <QWidget>

#include <cstdint>

namespace gavestan {

/// Everything is placed and drawn in the pixels of a window of this size, and scaled uniformly.
inline constexpr QSizeF designSize(1280, 720);
inline constexpr qreal barHeight = 48;
inline constexpr QRectF belowTheBar(0, barHeight, designSize.width(), designSize.height() - barHeight);

/// Shows a frame of design space, as large as fits and centred, and keeps its children placed in it.
class Canvas : public AccessibleWidget {
    Q_OBJECT

public:
    /// A mirrored place is given for left to right, and changes sides in a right-to-left language.
    enum class Side : std::uint8_t { Fixed, Mirrored };

    explicit Canvas(QWidget* parent);

    /// The canvas that `child` stands on.
    static Canvas& of(const QWidget& child);

    void setFrame(const QRectF& frame);
    const QRectF& frame() const { return m_frame; }
    qreal scale() const;
    QTransform toPixels() const;

    /// Makes this a layer over the whole of its parent.
    void coverParent();

    /// Where the keyboard starts.
    void setFirstFocus(QWidget* first) { m_firstFocus = first; }
    /// Gives the keys to the first focus if the keyboard is in use, and otherwise keeps them itself.
    void takeFocus();

    template <class Widget>
    Widget* place(Widget* child, const QRectF& place, Side side = Side::Fixed) {
        setPlacement(child, {place, side});
        return child;
    }

protected:
    /// False unless the canvas itself had the focus, and its first focus has taken it.
    bool passFocusToFirst();

    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void childEvent(QChildEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Placement {
        QRectF rect;
        Side side = Side::Fixed;
    };

    void setPlacement(QWidget* child, const Placement& place);
    QRect pixelsOf(const Placement& place) const;
    void placeAll();

    QRectF m_frame = belowTheBar;
    QHash<const QObject*, Placement> m_placements;
    QPointer<QWidget> m_firstFocus;
};

/// Paints a child of a canvas in the canvas's design coordinates.
class DesignPainter : public QPainter {
public:
    explicit DesignPainter(QWidget* widget) : DesignPainter(widget, *widget) {}
    DesignPainter(QPaintDevice* device, const QWidget& widget);

    /// What the widget covers.
    const QRectF& bounds() const { return m_bounds; }

private:
    QRectF m_bounds;
};

/// Restores a painter's state at the end of a scope.
class PainterState {
public:
    explicit PainterState(QPainter& painter) : m_painter(painter) { painter.save(); }
    ~PainterState() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(PainterState)

private:
    QPainter& m_painter;
};

} // namespace gavestan
