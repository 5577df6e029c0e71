#include "ui/screens/setup/chair_button.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/parts/option_tile.h"
#include "ui/present/table_layout.h"
#include "ui/words/phone_mark.h"

namespace gavestan {

ChairButton::ChairButton(Seat seat, Canvas* canvas) : Pressable(canvas) {
    setObjectName("chair-" + QString::number(numberOf(seat)));
}

void ChairButton::setPlayer(const Player& player, bool hasPhone) {
    m_player = player;
    m_hasPhone = hasPhone;
    setLabel([player] { return playerName(player); });
    setDescription([player, hasPhone] {
        if (player.bot) {
            return strengthTitle(*player.bot);
        }
        if (player.clovers != Clovers::None) {
            return cloversInWords(player.clovers);
        }
        return hasPhone ? presenceInWords(Presence::OnAPhone) : Tr::tr("Chair");
    });
}

void ChairButton::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const MatLayout at{painter.bounds(), layoutDirection()};
    const bool isBot = m_player.bot.has_value();
    const QRectF plate = at(4, 112, 140, 52);

    drawArt(painter, at(8, 0, 132, 140), "chair");
    drawArt(painter, at(24, underMouse() ? 12 : 16, 100, 100), portraitArt(m_player.portrait));
    fillRounded(painter, plate, 12, isBot ? colour::bar : colour::ivory,
                QPen(isBot ? colour::ivory : colour::ink, 2));
    const bool hasClovers = m_player.clovers != Clovers::None;
    drawText(painter, at(10, 113, 128, isBot || hasClovers || m_hasPhone ? 30 : 50), label(),
             {22, isBot ? colour::ivory : colour::ink});
    const QRectF secondLine = at(8, 139, 132, 24);
    if (isBot && m_player.bot->rung()) {
        drawArt(painter, at(104, 76, 40, 40), "strength-close");
        drawText(painter, secondLine, Tr::tr("Keeps it close"), {17, colour::saffron});
    } else if (isBot) {
        drawArt(painter, at(104, 76, 40, 40), "choice-bot");
        drawLevelPips(painter, at(38, 145, 72, 13), m_player.bot->level());
    } else if (hasClovers) {
        for (int clover = 0; clover < countOf(m_player.clovers); ++clover) {
            drawArt(painter, at(106, 76 - 30 * clover, 40, 40), "badge-clover");
        }
        drawText(painter, secondLine, Tr::tr("Head start"), {17, colour::grass.darker(210)});
    } else if (m_hasPhone) {
        drawText(painter, secondLine, presenceInWords(Presence::OnAPhone), {17, colour::lapis});
    }
    if (m_hasPhone) {
        drawArt(painter, at(hasClovers ? 2 : 104, 76, 40, 40), "badge-phone");
    }
    if (showsFocus()) {
        drawFocusRing(painter, plate, 12);
    }
}

} // namespace gavestan
