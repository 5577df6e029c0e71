#include "ui/screens/book/book_page.h"

#include "ui/kit/palette.h"
#include "ui/kit/shapes.h"

namespace gavestan {

BookPage::BookPage(Canvas* book) : Canvas(book) {}

void BookPage::putAt(const QRectF& place) {
    Canvas::of(*this).place(this, place, Side::Mirrored);
    setFrame({{}, place.size()});
    arrange();
}

void BookPage::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    fillRounded(painter, grown(painter.bounds(), -2), 16, colour::ivory, QPen(colour::ink, 3));
}

} // namespace gavestan
