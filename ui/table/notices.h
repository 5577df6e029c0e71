#pragma once

#include "ui/table/skin.h"

#include <QPainter>

// What the table says in writing.
namespace gavestan {

struct Prompt {
    QString line;
    /// The portrait of whoever the line is about, if anybody.
    QString portrait{};
    bool isLarge = false;
};

/// The one line, on a ribbon as long as it needs.
void drawPrompt(QPainter& painter, const QRectF& place, const Prompt& prompt);
/// The size of its words: 25, or 50 for large text, unless they have to shrink.
int promptTextSize(const QRectF& place, const Prompt& prompt);

/// What a showdown hangs on, beside the picture of a limit.
void drawNote(QPainter& painter, const QRectF& place, const QString& note, const Skin& skin);

/// How many are left. A Persian zero would be a mere dot.
QString timesOrDash(int count);
void drawUnseen(QPainter& painter, const QRectF& place, const MemoryAids& aids, const Presenter& presenter);
void drawOwnTotal(QPainter& painter, const QRectF& place, const MemoryAids& aids, const Skin& skin);

} // namespace gavestan
