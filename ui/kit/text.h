#pragma once

#include "ui/kit/palette.h"
#include "ui/words/player_wording.h"

#include <QFont>
#include <QLoggingCategory>
#include <QPainter>
#include <QString>

#include <cstdint>

// All text is plain text: nothing here reads markup.
namespace gavestan {

/// Reports each text that does not fit its box at a size that can be read.
Q_DECLARE_LOGGING_CATEGORY(clippedText)
/// Reports every text that is drawn.
Q_DECLARE_LOGGING_CATEGORY(drawnText)

/// `Start` is the side where reading starts.
enum class Align : std::uint8_t { Start, Centre, End };

struct TextStyle {
    int size = 24;
    QColor colour = colour::ivory;
    Align align = Align::Centre;
};

inline constexpr qreal largeTextZoom = 1.3;

/// For as long as it lives, words are drawn in one reader's language, and larger if they read large text.
class ReaderScope {
public:
    explicit ReaderScope(const TextPreferences& reader);
    ~ReaderScope();
    Q_DISABLE_COPY_MOVE(ReaderScope)

private:
    LanguageScope m_language;
    bool m_wasLarge;
};

QFont designFont(int pixelSize);
qreal textWidth(const QString& text, int size);

/// The height that the text needs at this width, so as not to shrink.
qreal textHeight(const QString& text, int size, qreal width);
/// The size at which `drawText` would draw it.
int fittedSize(const QString& text, QSizeF box, int size);

/// Wraps and shrinks the text until it fits, and centres it vertically.
void drawText(QPainter& painter, const QRectF& box, const QString& text, const TextStyle& style);

/// Shares the box among the languages, from the top. All but the first are in the colour `others`.
void drawInEach(QPainter& painter, const QRectF& box, const Languages& languages, const Phrase& phrase,
                TextStyle style, const QColor& others);
/// A lone number, centred by its ink, and a little larger in Persian, whose digits are small.
void drawNumber(QPainter& painter, QPointF centre, int number, qreal size, const QColor& colour);

} // namespace gavestan
