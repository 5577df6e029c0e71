#include "ui/kit/text_field.h"

#include "ui/kit/keys.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"

namespace gavestan {

TextField::TextField(const QString& label, Canvas* canvas) : QLineEdit(canvas) {
    setAccessibleName(label);
    setTextMargins(14, 0, 14, 0);
    QPalette colours = palette();
    colours.setColor(QPalette::Base, colour::ivory);
    colours.setColor(QPalette::Text, colour::ink);
    colours.setColor(QPalette::PlaceholderText, colour::mix(colour::ink, colour::ivory, 0.35));
    setPalette(colours);
}

void TextField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    if (hasFocus() && isKeyboardInUse(*this)) {
        DesignPainter painter(this);
        drawFocusRing(painter, grown(painter.bounds(), -2), 4);
    }
}

void TextField::resizeEvent(QResizeEvent* event) {
    setFont(designFont(std::max(1, qRound(24 * Canvas::of(*this).scale()))));
    QLineEdit::resizeEvent(event);
}

} // namespace gavestan
