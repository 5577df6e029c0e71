#pragma once

#include "ui/kit/palette.h"

#include <QFont>
#include <QLoggingCategory>
#include <QPainter>
#include <QString>

#include <cstdint>

// All text is plain text: nothing here reads markup.
namespace gavestan {

/// Reports each text that does not fit its box even at the smallest size.
Q_DECLARE_LOGGING_CATEGORY(clippedText)
/// Reports every text that is drawn.
Q_DECLARE_LOGGING_CATEGORY(drawnText)

/// `Start` is the side where reading starts.
enum class Align : std::uint8_t { Start, Centre };

struct TextStyle {
    int size = 24;
    QColor colour = colour::ivory;
    Align align = Align::Centre;
};

/// The font families, with the current language's first.
QStringList fontFamilies();
QFont designFont(int pixelSize);
qreal textWidth(const QString& text, int size);

/// The size at which `drawText` would draw it.
int fittedSize(const QString& text, QSizeF box, int size);

/// Wraps and shrinks the text until it fits, and centres it vertically.
void drawText(QPainter& painter, const QRectF& box, const QString& text, const TextStyle& style);

/// A lone number, centred by its ink, and a little larger in Persian, whose digits are small.
void drawNumber(QPainter& painter, QPointF centre, int number, qreal size, const QColor& colour);

} // namespace gavestan
