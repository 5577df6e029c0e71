#include "ui/kit/carpet_screen.h"

#include "ui/kit/art.h"
#include "ui/kit/palette.h"
#include "ui/kit/shapes.h"

#include <QRadialGradient>

#include <array>

namespace gavestan {
namespace {

/// Lamplight on the middle of the table. A small picture stretched is as smooth as a gradient, and cheaper.
QPixmap lamplight(QColor light) {
    return Sprites::instance().painted(
        "lamplight" + light.name(), {200, 200}, [&](QPainter& painter, QSizeF size) {
            const QRectF area({}, size);
            QRadialGradient glow(area.center(), size.width() / 2);
            for (const auto& [radius, alpha] : {std::pair(0.0, 52), std::pair(0.6, 16), std::pair(1.0, 0)}) {
                light.setAlpha(alpha);
                glow.setColorAt(radius, light);
            }
            painter.fillRect(area, glow);
        });
}

void drawTiles(QPainter& painter, const QRect& area, const QPixmap& tile) {
    for (int y = area.top(); y <= area.bottom(); y += tile.height()) {
        for (int x = area.left(); x <= area.right(); x += tile.width()) {
            painter.drawPixmap(x, y, tile);
        }
    }
}

/// The border's pieces, each in one strip, since a few long copies are quicker than many short ones.
struct Border {
    QPixmap across;
    QPixmap down;
    QPixmap corner;
};

Border borderOf(int thickness) {
    constexpr int repeats = 8;
    const QSize strip(2 * thickness * repeats, thickness);
    const auto drawStrip = [&](QPainter& painter, QSizeF /*pixels*/) {
        drawTiles(painter, {{}, strip}, artPixmap("carpet-border", {2 * thickness, thickness}));
    };
    return {Sprites::instance().painted("border", strip, drawStrip),
            Sprites::instance().painted("border", strip.transposed(),
                                        [&](QPainter& painter, QSizeF pixels) {
                                            painter.translate(thickness, 0);
                                            painter.rotate(90);
                                            drawStrip(painter, pixels);
                                        }),
            artPixmap("carpet-corner", {thickness, thickness})};
}

void drawBorder(QPainter& painter, const QRect& area, const Border& border) {
    const int thickness = border.corner.width();
    const std::array tops{area.top(), area.bottom() + 1 - thickness};
    for (const int top : tops) {
        drawTiles(painter, {area.left(), top, area.width(), 1}, border.across);
    }
    for (const int left : {area.left(), area.right() + 1 - thickness}) {
        drawTiles(painter, {left, area.top(), 1, area.height()}, border.down);
        for (const int top : tops) {
            painter.drawPixmap(left, top, border.corner);
        }
    }
}

} // namespace

QColor matOn(Carpet carpet) {
    constexpr std::array<QColor, carpetNames.size()> mats{colour::madderMat, colour::indigoMat,
                                                          QColor(0x10, 0x2E, 0x1B), QColor(0x34, 0x13, 0x33),
                                                          QColor(0x08, 0x2D, 0x34)};
    return mats.at(static_cast<std::size_t>(carpet));
}

QColor lampColour(Carpet carpet, std::optional<Weather> weather) {
    constexpr std::array<QColor, allWeathers.size()> tints{
        colour::saffron,          QColor(0x3F, 0x8F, 0xFF), QColor(0xFF, 0x5A, 0x1E), colour::turquoise,
        QColor(0x9C, 0xBC, 0xE6), QColor(0x9A, 0x5F, 0xFF), QColor(0xFF, 0x6F, 0xC8)};
    if (weather) {
        return tints.at(static_cast<std::size_t>(*weather));
    }
    return carpet == Carpet::Madder ? colour::saffron : colour::sky;
}

CarpetScreen::CarpetScreen(QWidget* parent) : Canvas(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::ClickFocus);
}

void CarpetScreen::setCarpet(Carpet carpet) {
    if (std::exchange(m_carpet, carpet) != carpet) {
        update();
    }
}

void CarpetScreen::setWeather(std::optional<Weather> weather) {
    if (std::exchange(m_weather, weather) != weather) {
        update();
    }
}

/// It is laid from its tiles each time, since a picture of the whole would take 31 MB at 4K.
void CarpetScreen::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const qreal factor = scale() * devicePixelRatio();
    const QPixmap tile = artPixmap(artOf(m_carpet), (QSizeF(480, 360) * factor).toSize().expandedTo({1, 1}));
    const QPixmap light = lamplight(lampColour(m_carpet, m_weather));
    const Border border = borderOf(std::max(1, qRound(20 * factor)));
    const QRect area = painter.deviceTransform().mapRect(QRectF(rect())).toAlignedRect();
    const QRectF lit = (toPixels() * painter.deviceTransform())
                           .mapRect(QRectF(frame().center() - QPointF(340, 340), QSizeF(680, 600)));
    QRegion bare(area);
    for (const QRectF& mat : m_mats) {
        constexpr qreal clearOfTheCorners = 8;
        if (const QRectF covered = grown(mat, -clearOfTheCorners); !covered.isEmpty()) {
            bare -= (toPixels() * painter.deviceTransform()).mapRect(covered).toRect();
        }
    }
    paintInRealPixels(painter, bare, [&] {
        drawTiles(painter, area, tile);
        painter.drawPixmap(lit.toRect(), light);
        drawBorder(painter, area, border);
    });
}

} // namespace gavestan
