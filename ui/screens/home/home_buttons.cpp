#include "ui/screens/home/home_buttons.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/game_ui.h"
#include "ui/table/illustrations.h"

#include <ranges>

namespace gavestan {
namespace {

/// The hosts along the road, with the traveller in the place of the one whom they are visiting.
void drawHostsOnTheRoad(QPainter& painter, const QString& walkersArt, const Trail& trail) {
    constexpr std::array<QPointF, 6> spots{
        {{268, 240}, {190, 234}, {78, 212}, {150, 180}, {250, 160}, {218, 134}}};
    QPointF here(164, 156); // at the barn, once the Journey is over
    for (std::size_t index = 0;
         const Place& place : placesOn(trail.road()) | std::views::take(spots.size())) {
        const QPointF spot = spots[index++];
        drawArt(painter, squareAround(spot, 42), portraitArt(portraitOf(place.host)));
        if (trail.hasFinished(place)) {
            drawTick(painter, squareAround(spot + QPointF(17, 12), 22));
        } else if (trail.hasReached(place.stops.front())) {
            here = spot;
        }
    }
    const QPointF face = here + QPointF(0, -52);
    fillPolygon(painter, {{face + QPointF(-12, 24), face + QPointF(12, 24), face + QPointF(0, 44)}},
                colour::saffron, 2.5);
    fillRounded(painter, squareAround(face, 62), 31,
                trail.road() == Road::Home ? colour::lapis : colour::saffron, QPen(colour::ink, 2.5));
    drawArtWithin(painter, squareAround(face, 58), walkersArt);
}

/// A flame for each solved day of this week.
void drawWeekOfFlames(QPainter& painter, const MatLayout& at, const PersonProgress& progress) {
    fillRounded(painter, at(58, 218, 228, 40), 20, QColor(0x2A, 0x1E, 0x5C));
    for (int day = 0; day < 7; ++day) {
        const bool isSolved = progress.puzzleDays.contains(today().addDays(day - daysSinceSaturday(today())));
        drawArt(painter, at(66 + 30 * day, 222, 32, 32), isSolved ? "flame" : "flame-empty");
    }
}

} // namespace

PlayDoor::PlayDoor(Canvas* canvas) : Pressable(canvas) {
    setObjectName("set-up");
    setLabel(Tr::phrase("Play"));
}

void PlayDoor::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const QRectF door = painter.bounds();
    painter.translate(door.topLeft());
    painter.scale(door.width() / 380, door.height() / 412);
    const MatLayout at{{0, 0, 380, 412}, layoutDirection()};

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

SideDoor::SideDoor(To to, Canvas* canvas) : Pressable(canvas), m_to(to) {
    const bool isJourney = to == To::Journey;
    setObjectName(isJourney ? "journey" : "puzzles");
    setLabel([isJourney] { return isJourney ? Tr::tr("The Journey") : Tr::tr("Today's puzzle"); });
    setDescription([this, isJourney] {
        return isJourney ? Tr::tr("%Ln star(s)", nullptr, count()) : streakInWords(count());
    });
}

void SideDoor::setProgress(const Progress* progress, const Person& traveller, Road road) {
    m_walkersArt = road == Road::Home ? "figure-golden-cow" : portraitArt(traveller.portrait);
    m_trail = progress != nullptr ? progress->trailOn(road, traveller.id) : Trail(road);
    m_personProgress = progress != nullptr ? std::optional(progress->of(traveller.id)) : std::nullopt;
    update();
}

void SideDoor::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const QRectF door = painter.bounds();
    painter.translate(door.topLeft());
    painter.scale(door.width() / shape.width(), door.height() / shape.height());
    const MatLayout at{{{}, shape}, layoutDirection()};
    const bool isJourney = m_to == To::Journey;
    drawArt(painter, at.mat, isJourney ? "door-journey" : "door-puzzle");
    if (m_personProgress && isJourney) {
        drawHostsOnTheRoad(painter, m_walkersArt, m_trail);
    } else if (m_personProgress) {
        drawWeekOfFlames(painter, at, *m_personProgress);
    }
    drawArt(painter, at.mat, "door-frame");

    const QRectF plate(2, isDown() ? 271 : 268, 340, 72);
    fillRounded(painter, plate, 12, underMouse() ? QColor(Qt::white) : colour::ivory, QPen(colour::ink, 3));
    drawArt(painter, at(12, plate.top() + 9, 54, 54), isJourney ? "choice-journey" : "choice-puzzle");
    drawText(painter, at(72, plate.top() + 18, count() > 0 ? 170 : 254, 36), label(), // on one line

             {28, colour::ink, Align::Start});
    if (count() > 0) {
        fillRounded(painter, at(244, plate.top() + 13, 88, 46), 23, colour::tile);
        drawArt(painter, at(250, plate.top() + 19, 34, 34), isJourney ? "star" : "flame");
        drawNumber(painter, at(282, plate.top(), 44, 72).center(), count(), count() > 99 ? 20 : 26,
                   colour::ivory);
    }
    if (showsFocus()) {
        drawFocusRing(painter, grown(plate, -2), 12);
    }
}

int SideDoor::count() const {
    if (!m_personProgress) {
        return 0;
    }
    return m_to == To::Journey ? m_trail.starCount() : m_personProgress->streak(today());
}

ContinueButton::ContinueButton(Canvas* canvas) : Pressable(canvas) {
    setObjectName("continue");
    setLabel(Tr::phrase("Continue"));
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
    const MatLayout at{grown(painter.bounds(), -3), layoutDirection()};
    fillRounded(painter, at.mat, 16, underMouse() ? colour::ivory : colour::litMat, QPen(colour::ink, 3));
    drawArt(painter, at(14, at.height() / 2 - 30, 60, 60), "choice-resume");

    const qreal faces = at.width() < 560 ? 130 : 196;
    const qreal words = at.width() - faces - 158;
    drawText(painter, at(86, 6, words, 42), label(), {28, colour::ink, Align::Start});
    drawText(painter, at(86, 46, words, at.height() - 50), description(),
             {19, colour::pomegranate.darker(130), Align::Start});
    drawIllustration(painter, at(words + 90, 10, 52, at.height() - 20),
                     {uiOf(*m_kind).presenter.cover().at(1)});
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
