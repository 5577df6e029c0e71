#pragma once

#include "ui/kit/accessible_widget.h"
#include "ui/kit/text.h"
#include "ui/present/design_space.h"

#include <QHash>
#include <QPainter>
#include <QPointer>
#include <QRectF>
#include <QTransform>
#include <QWidget>

#include <cstdint>

namespace gavestan {

/// Shows a frame of design space, as large as fits and centred, and keeps its children placed in it. Until it
/// is given a frame, it is a whole screen, and its frame takes the window's shape.
class Canvas : public AccessibleWidget {
    Q_OBJECT

public:
    /// A mirrored place is given for left to right, and changes sides in a right-to-left language.
    enum class Side : std::uint8_t { Fixed, Mirrored };

    explicit Canvas(QWidget* parent);

    /// The canvas that `child` stands on.
    static Canvas& of(const QWidget& child);

    void setFrame(const QRectF& frame);
    QRectF frame() const;
    qreal scale() const;
    QTransform toPixels() const;

    /// Everything on it is then worded, sized and laid out for this reader.
    void setReader(const TextPreferences& reader);
    bool hasReader() const { return m_reader.has_value(); }
    /// The reader of the nearest canvas that has one, from `widget` outward.
    static TextPreferences readerOf(const QWidget& widget);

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
    /// Its things then stay where they are, whichever way its reader reads.
    void keepDirection() { m_keepsDirection = true; }
    /// Places the children, whenever the size, the direction or the reader has changed.
    virtual void arrange() {}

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

    std::optional<QRectF> m_frame;
    std::optional<TextPreferences> m_reader;
    bool m_keepsDirection = false;
    QHash<const QObject*, Placement> m_placements;
    QPointer<QWidget> m_firstFocus;
};

/// Paints a child of a canvas in the canvas's design coordinates, and for its reader.
class DesignPainter : public QPainter {
public:
    explicit DesignPainter(QWidget* widget) : DesignPainter(widget, *widget) {}
    DesignPainter(QPaintDevice* device, const QWidget& widget);

    /// What the widget covers.
    const QRectF& bounds() const { return m_bounds; }

private:
    ReaderScope m_reader;
    DirectionScope m_direction;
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
