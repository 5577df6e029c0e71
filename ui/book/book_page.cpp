#include "ui/book/book_page.h"

#include "ui/kit/palette.h"
#include "ui/kit/shapes.h"

namespace gavestan {

BookPage::BookPage(Canvas* book) : Canvas(book) {
    setFrame({{}, designPlace.size()});
    book->place(this, designPlace, Side::Mirrored);
}

void BookPage::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    fillRounded(painter, grown(painter.bounds(), -2), 16, colour::bar, QPen(colour::saffron, 3));
}

} // namespace gavestan
