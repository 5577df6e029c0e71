#pragma once

#include "ui/presenter/presenter.h"

#include <QPainter>

// What the table says in writing.
namespace gavestan {

inline constexpr QRectF promptPlace(30, 442, 1220, 56);

/// The one line, on a ribbon as long as it needs.
void drawPrompt(QPainter& painter, const QString& line);

/// What a showdown hangs on, beside a Bomb.
void drawNote(QPainter& painter, const QRectF& place, const QString& note);

void drawUnseen(QPainter& painter, const QRectF& place, const MemoryAids& aids, const Presenter& presenter);
void drawOwnTotal(QPainter& painter, const QRectF& place, const MemoryAids& aids);

} // namespace gavestan
