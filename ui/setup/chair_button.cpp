#include "ui/setup/chair_button.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/table_layout.h"
#include "ui/setup/level_button.h"

namespace gavestan {

ChairButton::ChairButton(Seat seat, Canvas* canvas) : Pressable(canvas), m_seat(seat) {
    setObjectName("chair-" + QString::number(numberOf(seat)));
}

void ChairButton::setPlayers(const Players& players) {
    m_player = players[m_seat];
    setLabel([players, seat = m_seat] { return playerName(players[seat]); });
    setDescription([bot = m_player.bot] { return bot ? levelTitle(*bot) : Tr::tr("Chair"); });
}

void ChairButton::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const MatFrame at{painter.bounds(), layoutDirection()};
    const bool isBot = m_player.bot.has_value();
    const QRectF plate = at(4, 112, 140, 52);

    drawArt(painter, at(8, 0, 132, 140), "chair");
    drawArt(painter, at(24, underMouse() ? 12 : 16, 100, 100), portraitArt(m_player.portrait));
    fillRounded(painter, plate, 12, isBot ? colour::bar : colour::ivory,
                QPen(isBot ? colour::ivory : colour::ink, 2));
    drawText(painter, at(10, 113, 128, isBot ? 33 : 50), label(), {22, isBot ? colour::ivory : colour::ink});
    if (isBot) {
        drawArt(painter, at(104, 76, 40, 40), "choice-bot");
        drawLevelPips(painter, at(38, 145, 72, 13), *m_player.bot, colour::saffron);
    }
    if (showsFocus()) {
        drawFocusRing(painter, plate, 12);
    }
}

} // namespace gavestan
