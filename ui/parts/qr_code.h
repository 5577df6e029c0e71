#pragma once

#include <QPainter>
#include <QUrl>

namespace gavestan {

/// Fills the middle of a white `square`, with modules of whole pixels and four of them clear all round.
void drawQrCode(QPainter& painter, const QRectF& square, const QUrl& link);

} // namespace gavestan
