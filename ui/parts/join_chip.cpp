#include "ui/parts/join_chip.h"

#include "ui/kit/art.h"
#include "ui/kit/palette.h"
#include "ui/kit/shapes.h"
#include "ui/words/player_wording.h"

namespace gavestan {

JoinChip::JoinChip(Seat seat, Canvas* canvas) : Pressable(canvas) {
    setObjectName("chip-" + QString::number(numberOf(seat)));
    setCheckable(true);
    setAutoExclusive(true);
    setLabel([this] { return playerName(m_player); });
    setDescription([this] { return standing(); });
}

void JoinChip::setPlayer(const Player& player, ChairState state) {
    m_player = player;
    m_state = state;
    update();
}

QString JoinChip::standing() const {
    switch (m_state) {
    case ChairState::Animal: return Tr::tr("A bot");
    case ChairState::StoodIn: return Tr::tr("A bot is playing");
    case ChairState::OnAPhone: return Tr::tr("Joined");
    case ChairState::AwaitsItsPhone: return presenceInWords(Presence::Away);
    case ChairState::AwaitsAScan: return isChecked() ? Tr::tr("Waiting…") : Tr::tr("Not yet");
    case ChairState::AtTheScreen: break;
    }
    return Tr::tr("At this screen");
}

void JoinChip::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const MatLayout at{grown(painter.bounds(), -7), layoutDirection()};
    const bool hasJoined = m_state == ChairState::OnAPhone;
    const QColor fill = underMouse() ? QColor(Qt::white) : colour::ivory;
    if (isChecked()) {
        fillRounded(painter, grown(at.mat, 5), 19, colour::saffron, QPen(colour::ink, 2.5));
    }
    const bool isPlain = hasJoined || isChecked();
    fillRounded(painter, at.mat, 14, isPlain || underMouse() ? fill : QColor(Qt::transparent),
                isPlain ? QPen(Qt::NoPen) : dashedPen(colour::quietInk));

    const bool isNarrow = at.width() < 170;
    const QRectF face = isNarrow ? at(at.width() / 2 - 24, 3, 48, 48) : at(8, 9, 62, 62);
    drawArt(painter, face, portraitArt(m_player.portrait));
    if (hasJoined) {
        drawArt(painter, MatLayout{face, layoutDirection()}(face.width() - 22, face.height() - 26, 30, 30),
                "choice-done");
    }
    if (isNarrow) {
        drawText(painter, at(4, 49, at.width() - 8, 30), label(), {20, colour::ink});
    } else {
        drawText(painter, at(82, 6, at.width() - 86, 38), label(), {22, colour::ink, Align::Start});
        drawText(painter, at(82, 42, at.width() - 86, 32), standing(),
                 {18, hasJoined ? colour::grass.darker(210) : colour::quietInk, Align::Start});
    }
    if (showsFocus()) {
        drawFocusRing(painter, at.mat, 14);
    }
}

} // namespace gavestan
