#pragma once

#include "ui/kit/cached_drawing.h"
#include "ui/kit/layouts.h"
#include "ui/screens/book/book_page.h"

namespace gavestan {

/// Stands in for a page that has nothing to show, and says why.
class BlankPage : public BookPage {
public:
    BlankPage(const Phrase& why, Canvas* book)
        : BookPage(book), m_why(new Label(why, {26, colour::ink}, this)) {}

    void redraw() { m_why->redraw(); }

protected:
    void arrange() override {
        lay::put(lay::column({lay::gap(100), lay::box(m_art, {140, 140}), lay::box(m_why, {640, 100})}, 20),
                 inside());
    }

private:
    QWidget* m_art = makeArt("choice-book", this);
    Label* m_why;
};

} // namespace gavestan
