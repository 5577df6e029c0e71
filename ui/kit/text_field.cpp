#include "ui/kit/text_field.h"

#include "ui/kit/keys.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"

#include <QEvent>

namespace gavestan {

TextField::TextField(const QString& label, Canvas* canvas) : QLineEdit(canvas) {
    setAccessibleName(label);
    setTextMargins(14, 0, 14, 0);
    QPalette colours = palette();
    colours.setColor(QPalette::Base, Qt::white);
    colours.setColor(QPalette::Text, colour::ink);
    colours.setColor(QPalette::PlaceholderText, colour::quietInk);
    setPalette(colours);
    connect(this, &QLineEdit::textChanged, this, &TextField::alignWithWords);
    alignWithWords();
}

void TextField::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LayoutDirectionChange) {
        alignWithWords();
    }
    QLineEdit::changeEvent(event);
}

/// Left to itself, an empty field puts its caret on the side where the keyboard's language starts.
void TextField::alignWithWords() {
    if (!alignment().testFlag(Qt::AlignHCenter)) {
        const bool startsOnTheRight = text().isEmpty() ? isRightToLeft() : text().isRightToLeft();
        setAlignment(Qt::AlignAbsolute | Qt::AlignVCenter |
                     (startsOnTheRight ? Qt::AlignRight : Qt::AlignLeft));
    }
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
