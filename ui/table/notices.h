#pragma once

#include "ui/present/presenter.h"
#include "ui/words/player_wording.h"

#include <QPainter>

namespace gavestan {

// What the table says in writing.

struct Prompt {
    Phrase line;
    PromptLook look = PromptLook::Ribbon;
    /// The portrait of whoever the line is about, if anybody.
    QString portrait{};
    bool isLarge = false;
    /// For the looks that are meant for everybody.
    Languages languages{};
    /// For somebody who cannot read. They come first, and the words are for whoever helps.
    std::vector<CardLook> pictures{};
};

void drawPrompt(QPainter& painter, const QRectF& place, const Prompt& prompt);
/// The size of the words on a ribbon: 25, or 50 for large text, unless they have to shrink.
int ribbonTextSize(const QRectF& place, const Prompt& prompt);

/// How many are left. A Persian zero would be a mere dot.
QString timesOrDash(int count);
/// Each kind of card, with a dot for each that is counted.
void drawTally(QPainter& painter, const QRectF& place, const CardTally& tally, const Presenter& presenter,
               const QColor& mat);

} // namespace gavestan
