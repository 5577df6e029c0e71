#pragma once

#include "ui/screens/print/boxed_game.h"
#include "ui/screens/print/paper_painter.h"

// The rules, on one sheet that is folded down its middle. It opens from the side where reading ends.
namespace gavestan {

/// The cover, with the set-up, and the back, with the head starts and how to make the cards.
void drawLeafletOutside(const PaperPainter& paper, QSizeF page, const BoxedGame& game);
void drawLeafletInside(const PaperPainter& paper, QSizeF page, const BoxedGame& game);

} // namespace gavestan
