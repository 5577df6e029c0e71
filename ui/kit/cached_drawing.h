#pragma once

#include "ui/kit/canvas.h"
#include "ui/kit/text.h"
#include "ui/words/current_language.h"
#include "ui/words/phrase.h"

#include <QPixmap>

#include <functional>

namespace gavestan {

/// Something small or intricate on a canvas that is only looked at. It keeps its picture, so cards fly over
/// it cheaply.
class CachedDrawing : public AccessibleWidget {
    Q_OBJECT

public:
    /// `bounds` is what the drawing covers, in design coordinates.
    using Drawing = std::function<void(QPainter& painter, const QRectF& bounds)>;

    CachedDrawing(Drawing drawing, Canvas* canvas);

    /// To be called when what the drawing shows has changed. A change of size or language is noticed.
    void redraw();

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void moveEvent(QMoveEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    Drawing m_drawing;
    QPixmap m_pixels;
    bool m_isStale = true;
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
