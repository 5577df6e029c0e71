#include "ui/kit/text.h"

#include "ui/kit/art.h"
#include "ui/kit/canvas.h"
#include "ui/words/phrase.h"

#include <QCache>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QHash>
#include <QPaintEngine>
#include <QPainterPath>
#include <QTextBoundaryFinder>
#include <QTextLayout>

#include <ranges>

namespace gavestan {

Q_LOGGING_CATEGORY(clippedText, "gavestan.clipped", QtWarningMsg)
Q_LOGGING_CATEGORY(drawnText, "gavestan.drawn", QtWarningMsg)

namespace {

// The fonts' own line heights leave room for stacked marks that we never use.
constexpr qreal lineHeight = 1.32;
/// The look allows nothing smaller. Text that still does not fit is a fault, and shrinks on so as not to be
/// lost.
constexpr int leastReadableSize = 17;
constexpr int smallestSize = 10;

bool isLargeScope = false;

/// Words that are large already stay as they are.
int enlarged(int size) {
    constexpr int largeEnough = 36;
    return isLargeScope ? std::max(size, std::min(qRound(size * largeTextZoom), largeEnough)) : size;
}

bool readsRightToLeft() {
    return readingDirection() == Qt::RightToLeft;
}

/// Breaks the text into lines, and says whether they fit.
bool layOut(QTextLayout& layout, int size, QSizeF box, QTextOption::WrapMode wrap) {
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setTextDirection(currentLocale().textDirection());
    option.setWrapMode(wrap);
    layout.setFont(designFont(size));
    layout.setTextOption(option);
    layout.beginLayout();
    bool fits = true;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(box.width());
        fits = fits && line.naturalTextWidth() <= box.width();
    }
    layout.endLayout();
    return fits && (1.1 + (layout.lineCount() - 1) * lineHeight) * size <= box.height();
}

/// Cuts the longest name by a letter. A name is what `isolated` has marked. False if none has a letter to
/// spare.
bool shortenAName(QString& text) {
    constexpr qsizetype shortestName = 5;
    QStringView longest;
    for (qsizetype end = text.indexOf(QChar(0x2069)); end >= 0; end = text.indexOf(QChar(0x2069), end + 1)) {
        const qsizetype start = text.lastIndexOf(QChar(0x2068), end) + 1;
        const QStringView name = QStringView(text).sliced(start, end - start);
        longest = start > 0 && name.size() > longest.size() && !name.contains(QChar(0x2069)) ? name : longest;
    }
    if (longest.size() <= shortestName) {
        return false;
    }
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, longest);
    letters.setPosition(longest.size() - 1);
    const qsizetype kept = letters.toPreviousBoundary();
    text.replace(longest.data() - text.constData() + kept, longest.size() - kept, u'…');
    return true;
}

/// Gives the size that it settled on. Names are cut short before words are broken, or made too small to read.
int fit(QTextLayout& layout, int largest, QSizeF box) {
    for (int size = std::max(largest, leastReadableSize); size >= leastReadableSize; --size) {
        if (layOut(layout, size, box,
                   size >= largest / 2 ? QTextOption::WordWrap : QTextOption::WrapAtWordBoundaryOrAnywhere)) {
            return size;
        }
    }
    for (QString text = layout.text(); shortenAName(text);) {
        layout.setText(text);
        if (layOut(layout, leastReadableSize, box, QTextOption::WordWrap)) {
            return leastReadableSize;
        }
    }
    qCDebug(clippedText) << layout.text() << "does not fit" << box;
    int size = leastReadableSize;
    while (!layOut(layout, size, box, QTextOption::WrapAtWordBoundaryOrAnywhere) && size > smallestSize) {
        --size;
    }
    return size;
}

/// The layout's font has the size that it settled on. It lasts until the next call.
const QTextLayout& fittedOnce(const QString& text, int largest, QSizeF box) {
    // Never destroyed, since its fonts would outlive the application.
    static auto& fitted = *new QCache<QString, QTextLayout>(200);
    const QString key =
        QString::asprintf("%d %d %.1f %.1f ", readingDirection(), largest, box.width(), box.height()) + text;
    QTextLayout* layout = fitted[key];
    if (layout == nullptr) {
        layout = new QTextLayout(text);
        layout->setCacheEnabled(true);
        fit(*layout, largest, box);
        fitted.insert(key, layout);
    }
    return *layout;
}

/// Qt keeps pictures of small letters, but traces large ones anew each time, and at 4K most are large.
void drawLine(QPainter& painter, const QTextLayout& layout, int number, QPointF corner) {
    constexpr int largestThatQtKeeps = 64;
    const QTextLine line = layout.lineAt(number);
    const int size = layout.font().pixelSize();
    const qreal scale = painter.deviceTransform().m11();
    if (size * scale < largestThatQtKeeps || painter.deviceTransform().isRotating() ||
        painter.paintEngine()->type() != QPaintEngine::Raster) {
        line.draw(&painter, corner);
        return;
    }
    constexpr int roomInPixels = 1'000'000;
    // Never destroyed, since no pixmap may be once the application has gone.
    static auto& kept = *new QCache<QString, QPixmap>(roomInPixels);
    const QString key =
        QString::asprintf("%d %d %.3f %x ", readingDirection(), size, scale, painter.pen().color().rgba()) +
        layout.text().mid(line.textStart(), line.textLength());
    const qreal overhang = size / 6.0;
    const QRectF place = line.naturalTextRect().adjusted(-overhang, 0, overhang, 0);
    QPixmap picture = kept.contains(key) ? *kept[key] : QPixmap();
    if (picture.isNull()) {
        picture = QPixmap(pixelSize(painter, place.size()));
        picture.fill(Qt::transparent);
        QPainter onPicture(&picture);
        onPicture.setPen(painter.pen());
        onPicture.scale(scale, scale);
        line.draw(&onPicture, -place.topLeft());
        onPicture.end();
        kept.insert(key, new QPixmap(picture), qsizetype{picture.width()} * picture.height());
    }
    drawSharp(painter, place.translated(corner), picture);
}

} // namespace

ReaderScope::ReaderScope(const TextPreferences& reader)
    : m_language(reader), m_wasLarge(std::exchange(isLargeScope, reader.isLarge)) {}

ReaderScope::~ReaderScope() {
    isLargeScope = m_wasLarge;
}

QFont designFont(int pixelSize) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixelSize);
    return font;
}

qreal textHeight(const QString& text, int size, qreal width) {
    QTextLayout layout(QString(text).replace(u'\n', QChar::LineSeparator));
    layOut(layout, enlarged(size), {width, 0}, QTextOption::WordWrap);
    return layout.lineCount() * lineHeight * enlarged(size);
}

qreal textWidth(const QString& text, int size) {
    static QCache<std::pair<QString, int>, qreal> widths(200);
    const std::pair key(text, enlarged(size));
    if (!widths.contains(key)) {
        widths.insert(key, new qreal(QFontMetricsF(designFont(key.second)).horizontalAdvance(text)));
    }
    return *widths[key];
}

int fittedSize(const QString& text, QSizeF box, int size) {
    QTextLayout layout(text);
    return fit(layout, enlarged(size), box);
}

void drawText(QPainter& painter, const QRectF& box, const QString& text, const TextStyle& style) {
    if (text.isEmpty() || box.isEmpty()) {
        return;
    }
    qCDebug(drawnText).noquote() << text;
    if (isOutOfSight(painter, box.adjusted(-8, -8, 8, 8))) {
        return;
    }
    constexpr int longerThanAnyBoxHolds = 600;
    const QTextLayout& layout =
        fittedOnce(text.left(longerThanAnyBoxHolds).replace(u'\n', QChar::LineSeparator),
                   enlarged(style.size), box.size());
    const int size = layout.font().pixelSize();
    const qreal spacing = size * lineHeight;
    const int lines = std::min(layout.lineCount(), static_cast<int>(box.height() / spacing) + 1);

    painter.setPen(style.colour);
    qreal baseline = box.center().y() - (lines - 1) * spacing / 2 +
                     size * (currentLocale().textDirection() == Qt::RightToLeft ? 0.28 : 0.35);
    for (int number = 0; number < lines; ++number) {
        const QTextLine line = layout.lineAt(number);
        const qreal slack = box.width() - line.naturalTextWidth();
        const qreal start = readsRightToLeft() == (style.align == Align::Start) ? slack : 0;
        drawLine(painter, layout, number,
                 {box.left() + (style.align == Align::Centre ? slack / 2 : start), baseline - line.ascent()});
        baseline += spacing;
    }
}

void drawInEach(QPainter& painter, const QRectF& box, const Languages& languages, const Phrase& phrase,
                TextStyle style, const QColor& others) {
    const auto count = inEach(languages, phrase).size();
    QRectF line(box.topLeft(), QSizeF(box.width(), box.height() / static_cast<qreal>(count)));
    const bool startsOnTheRight = readsRightToLeft();
    const Align align = style.align;
    for (const Language language : languages | std::views::take(count)) {
        const LanguageScope readers(language);
        if (align == Align::Start) { // they all line up at the same side
            style.align = readsRightToLeft() == startsOnTheRight ? Align::Start : Align::End;
        }
        drawText(painter, line, textOf(phrase), style);
        line.translate(0, line.height());
        style.colour = others;
    }
}

void drawNumber(QPainter& painter, QPointF centre, int number, qreal size, const QColor& colour) {
    constexpr int outlineSize = 64; // one font size serves all, as a path
    static QHash<QString, QPainterPath> outlines;
    const QString text = digits(number);
    qCDebug(drawnText).noquote() << text;
    QPainterPath& path = outlines[text];
    if (path.isEmpty()) {
        path.addText({}, designFont(outlineSize), text);
    }
    const qreal persian = 1.12;
    const qreal scale = size / outlineSize * (currentLocale().zeroDigit() == u"0" ? 1 : persian);

    const PainterState state(painter);
    painter.translate(centre);
    painter.scale(scale, scale);
    painter.translate(-path.boundingRect().center());
    if (!isOutOfSight(painter, path.boundingRect())) {
        painter.fillPath(path, colour);
    }
}

} // namespace gavestan
