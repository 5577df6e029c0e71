#include "ui/home/home_buttons.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/learn/pictures.h"
#include "ui/present/game_ui.h"

#include <ranges>

namespace gavestan {

PlayDoor::PlayDoor(Canvas* canvas) : Pressable(canvas) {
    setObjectName("set-up");
    setLabel([] { return Tr::tr("Play"); });
}

void PlayDoor::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const QRectF door = painter.bounds();
    painter.translate(door.topLeft());
    painter.scale(door.width() / 380, door.height() / 412);
    const MatFrame at{{0, 0, 380, 412}, layoutDirection()};

    drawArt(painter, at.mat, "door-play");
    const std::vector<CardLook> first = allGameUis().front().presenter.cover();
    const std::vector<CardLook> last = allGameUis().back().presenter.cover();
    drawFan(painter, {40, underMouse() ? 98.0 : 104.0, 300, 190}, {first.back(), first.at(1), last.at(1)});
    drawArt(painter, at.mat, "door-frame-tall");

    const QRectF plate(2, isDown() ? 311 : 308, 376, 93);
    fillRounded(painter, plate, 14, underMouse() ? colour::saffron.lighter(108) : colour::saffron,
                QPen(colour::ink, 3));
    fillRounded(painter, {18, plate.top() + 5, 344, 3}, 1.5, colour::saffron.lighter(135));
    drawArt(painter, at(14, plate.top() + 14, 66, 66), "choice-continue");
    drawText(painter, at(88, plate.top(), 260, plate.height()), label(), {44, colour::ink});
    if (showsFocus()) {
        drawFocusRing(painter, grown(plate, -2), 14);
    }
}

ContinueButton::ContinueButton(Canvas* canvas) : Pressable(canvas) {
    setObjectName("continue");
    setLabel([] { return Tr::tr("Continue"); });
    hide();
}

void ContinueButton::setGame(const GameKind& kind, const Players& players, std::optional<Seat> toMove) {
    m_kind = &kind;
    m_players = players;
    setDescription([&kind, players, toMove] {
        const QString game = uiOf(kind).wording.title();
        return toMove ? Tr::tr("%1, %2's turn").arg(game, playerName(players[*toMove])) : game;
    });
    update();
}

void ContinueButton::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const MatFrame at{grown(painter.bounds(), -3), layoutDirection()};
    fillRounded(painter, at.mat, 16, underMouse() ? colour::ivory : colour::litMat, QPen(colour::ink, 3));
    drawArt(painter, at(14, at.height() / 2 - 30, 60, 60), "choice-resume");

    const qreal faces = at.width() < 560 ? 130 : 196;
    const qreal words = at.width() - faces - 158;
    drawText(painter, at(86, 6, words, 42), label(), {28, colour::ink, Align::Start});
    drawText(painter, at(86, 46, words, at.height() - 50), description(),
             {19, colour::pomegranate.darker(130), Align::Start});
    drawPictures(painter, at(words + 90, 10, 52, at.height() - 20), {uiOf(*m_kind).presenter.cover().at(1)});
    const qreal step = std::min(66.0, (faces - 62) / (m_players.seatCount() - 1));
    for (const Seat seat : allSeats(m_players.seatCount()) | std::views::reverse) {
        drawArt(painter, at(words + 148 + step * numberOf(seat), at.height() / 2 - 31, 62, 62),
                portraitArt(m_players[seat].portrait));
    }
    if (showsFocus()) {
        drawFocusRing(painter, at.mat, 16);
    }
}

} // namespace gavestan
