#pragma once

#include "ui/kit/canvas.h"
#include "ui/kit/text.h"
#include "ui/words/current_language.h"
#include "ui/words/phrase.h"

#include <QPixmap>

#include <functional>

namespace gavestan {

/// Something on a canvas that is only looked at. It keeps its picture, so cards fly over it cheaply.
class CachedDrawing : public AccessibleWidget {
    Q_OBJECT

public:
    /// `bounds` is what the drawing covers, in design coordinates.
    using Drawing = std::function<void(QPainter& painter, const QRectF& bounds)>;

    CachedDrawing(Drawing drawing, Canvas* canvas);

    /// To be called when what the drawing shows has changed. A change of size or language is noticed.
    void redraw();
    /// Quicker, when all of the change lies within `part`, which is in design coordinates.
    void redrawPart(const QRectF& part);

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void moveEvent(QMoveEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh(const QRegion& stale);

    Drawing m_drawing;
    QPixmap m_pixels;
    QRegion m_stale;
};

class Label : public CachedDrawing {
public:
    Label(const Phrase& text, const TextStyle& style, Canvas* canvas);

    /// The height at which its words need not shrink.
    qreal heightFor(qreal width) const { return textHeight(m_text(), m_size, width - 2) + 2; }

private:
    Phrase m_text;
    int m_size;
};

CachedDrawing* makeArt(const QString& art, Canvas* canvas);

} // namespace gavestan
