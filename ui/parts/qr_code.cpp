#include "ui/parts/qr_code.h"

#include "ui/kit/art.h"
#include "ui/kit/palette.h"

#include <memory>
#include <qrencode.h>
#include <span>

namespace gavestan {

void drawQrCode(QPainter& painter, const QRectF& square, const QUrl& link) {
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(link.toEncoded().constData(), 0, QR_ECLEVEL_M), QRcode_free);
    if (!code) {
        throw std::bad_alloc(); // a link is never too long
    }
    const int width = code->width;
    const std::span modules(code->data, static_cast<std::size_t>(width) * static_cast<std::size_t>(width));
    const QRect pixels = painter.deviceTransform().mapRect(square).toRect();
    const int side = std::max(1, pixels.width() / (width + 8));
    const QPoint corner = pixels.center() - QPoint(side, side) * width / 2;
    paintInRealPixels(painter, pixels, [&] {
        for (int place = 0; const unsigned char module : modules) {
            if (module % 2 == 1) { // the other bits say what the module is for
                painter.fillRect(
                    QRect(corner + QPoint(place % width, place / width) * side, QSize(side, side)),
                    colour::ink);
            }
            ++place;
        }
    });
}

} // namespace gavestan
