#include "ui/screens/results/podium_picture.h"

#include "ui/kit/art.h"
#include "ui/kit/carpet_screen.h"
#include "ui/kit/text.h"
#include "ui/present/game_ui.h"
#include "ui/present/game_wording.h"

#include <QBuffer>

namespace gavestan {

QByteArray podiumPicture(const LoadedGame& game, const Players& players, Carpet carpet) {
    constexpr QSize size(1000, 750);
    constexpr int detail = 2;
    QImage picture(size * detail, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(detail, detail);

    QRectF stage = QRectF({}, size).adjusted(16, 16, -16, -10);
    const MatLayout foot{takeBottom(stage, 60, 10), readingDirection()};
    Podium(game, players).draw(painter, stage);
    drawArt(painter, foot(0, 2, 56, 56), "app-icon");
    drawText(painter, foot(68, 0, 220, 60), Tr::tr("Gavestan"), {32, colour::saffron, Align::Start});
    drawText(
        painter, foot(300, 0, foot.width() - 306, 60),
        Tr::tr("%1, %2").arg(uiOf(game.played.kind()).wording.title(), dateInWords(QDate::currentDate())),
        {26, colour::ivory, Align::End});
    // Last and underneath, since the podium cuts its corners out of whatever is there.
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(QRect({}, size), matOn(carpet));
    painter.end();

    QBuffer file;
    picture.convertToFormat(QImage::Format_RGB32).save(&file, "PNG");
    return file.data();
}

} // namespace gavestan
