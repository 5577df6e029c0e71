#include "ui/screens/replay/moment_button.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/table_layout.h"

namespace gavestan {

MomentButton::MomentButton(std::function<MomentWords()> words, Canvas* canvas)
    : Pressable(canvas), m_words(std::move(words)) {
    setLabel([this] { return m_words().title; });
    setDescription([this] { return m_words().sentence; });
}

void MomentButton::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const MatLayout at{grown(painter.bounds(), -3), layoutDirection()};
    const MomentWords words = m_words();
    fillRounded(painter, at.mat, 14,
                underMouse() ? colour::mix(colour::lapis, Qt::white, 0.12) : colour::lapis,
                QPen(colour::ivory, 1.5));
    drawArt(painter, at(10, at.mat.height() / 2 - 28, 56, 56), words.art);
    drawText(painter, at(76, 4, at.mat.width() - 86, 32), words.title, {22, colour::ivory, Align::Start});
    drawText(painter, at(76, 36, at.mat.width() - 86, at.mat.height() - 42), words.sentence,
             {18, colour::ivory, Align::Start});
    if (showsFocus()) {
        drawFocusRing(painter, at.mat, 14);
    }
}

} // namespace gavestan
