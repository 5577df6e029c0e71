#include "ui/journey/host_card.h"

#include "ui/book/badge_painter.h"
#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/learn/pictures.h"
#include "ui/present/game_ui.h"
#include "ui/setup/option_tile.h"

#include <QPainterPath>

namespace gavestan {
namespace {

std::vector<CardLook> looksOf(const QStringList& picture, const GameKind& kind) {
    std::vector<CardLook> looks;
    for (const QString& name : picture) {
        const auto face = named<FaceCode>(kind.facts().cardNames, name);
        looks.push_back(face ? uiOf(kind).presenter.look(*face, std::nullopt)
                             : CardLook{name, CardLook::Style::Token});
    }
    return looks;
}

void drawHostsSide(QPainter& painter, const QRectF& side, const HostCard::Content& content) {
    const MatFrame at{side, readingDirection()};
    drawLandscape(painter, side, side.top() + 400);

    QRectF bubble = at(12, 12, at.width() - 24, 186);
    drawBubble(painter, bubble, at(104, 222, 0, 0).topLeft(), {});
    bubble.adjust(14, 6, -14, -8);
    if (!content.picture.isEmpty()) {
        drawPictures(painter, takeBottom(bubble, 72, 0), looksOf(content.picture, *content.kind));
    }
    drawText(painter, bubble, content.line(), {content.picture.isEmpty() ? 28 : 22, colour::ink});

    drawArt(painter, at(14, 214, 128, 128), portraitArt(content.host, content.mood));
    drawText(painter, at(152, 240, 210, 44), portraitTitle(content.host), {29, colour::ink, Align::Start});
    if (const auto own = std::ranges::find(content.rivals, content.host, &Player::portrait);
        own != content.rivals.end()) {
        drawLevelPips(painter, at(150, 286, 96, 19), own->bot->level(), colour::ink);
    }

    if (!content.newBadges.isEmpty()) {
        const QRectF plate = at(12, 350, at.width() - 24, at.height() - 362);
        drawMat(painter, plate, colour::tile, 0);
        drawBadgeNews(painter, grown(plate, -10), content.newBadges);
        return;
    }
    drawArtWithin(painter, at(12, 334, at.width() - 24, 210), content.scenery);
    const QRectF plate = middleOf(at(0, at.height() - 50, at.width(), 40),
                                  {std::min(350.0, textWidth(content.whereabouts(), 21) + 44), 40});
    fillRounded(painter, plate, 20, colour::ivory, QPen(colour::ink, 3));
    drawText(painter, plate.adjusted(12, 2, -12, -2), content.whereabouts(), {21, colour::ink});
}

void drawCardHeading(QPainter& painter, const QRectF& bounds, const HostCard::Content& content) {
    const MatFrame at{bounds, readingDirection()};
    drawFan(painter, at(4, 14, 136, 110), uiOf(*content.kind).presenter.cover());
    const bool showsRivals = !content.rivals.isEmpty();
    drawText(painter, at(150, 0, 356, 50), content.title(), {36, colour::ink, Align::Start});
    drawText(painter, at(150, 48, 356, showsRivals ? 40 : 84), content.subtitle(),
             {20, colour::quietInk, Align::Start});
    for (qreal x = 148; const Player& rival : content.rivals) {
        const QRectF face = at(std::exchange(x, x + 54), 86, 50, 50);
        drawArt(painter, face, portraitArt(rival.portrait));
        drawCloverPlate(painter, face.center() + QPointF(0, 14), 22, rival.clovers);
    }
}

void drawGoalRow(QPainter& painter, const QRectF& row, const HostCard::Row& goal) {
    using Star = HostCard::Star;
    const MatFrame at{row, readingDirection()};
    const qreal side = std::min(78.0, row.height() - 10);
    const QRectF picture = at(12, (row.height() - side) / 2, side, side);
    fillRounded(painter, row, 16, colour::litMat,
                goal.star == Star::New ? QPen(colour::saffron, 5) : QPen(Qt::NoPen));
    if (goal.art.isEmpty()) {
        drawScoreStar(painter, picture, goal.number);
    } else {
        drawArtWithin(painter, picture, goal.art);
        if (goal.number > 0) {
            drawBadge(painter, MatFrame{picture, at.direction}(side - 26, side - 32, 34, 34), goal.number);
        }
    }
    const qreal starsRoom = goal.star == Star::NotOffered ? 0 : 78;
    drawText(painter, at(side + 32, 3, at.width() - side - starsRoom - 42, row.height() - 6), goal.words(),
             {25, colour::ink, Align::Start});
    const QPointF centre = at(at.width() - 84, 0, 80, row.height()).center();
    if (goal.star == Star::New) {
        fillPolygon(painter, star(centre, side / 2 + 2, 12, 0.72), Qt::white);
    }
    if (goal.star != Star::NotOffered) {
        drawArt(painter, squareAround(centre, 60), goal.star == Star::Empty ? "star-empty" : "star");
    }
}

QString starInWords(HostCard::Star star) {
    switch (star) {
    case HostCard::Star::Empty: return Tr::tr("No star yet");
    case HostCard::Star::Earned: return Tr::tr("Star earned");
    case HostCard::Star::New: return Tr::tr("A new star!");
    case HostCard::Star::NotOffered: break;
    }
    return {};
}

} // namespace

HostCard::HostCard(Content content, QWidget* parent)
    : Dialog(content.title, parent), m_content(std::move(content)) {
    setPanelSize({980, 590});
    setAccessibleText({QAccessible::Dialog, m_content.title, m_content.line});
    addHost();
    addHeading();
    addRowsAndButtons();
    Button* close = addButton({"close-card", [] { return Tr::tr("Close"); }, "choice-cancel"},
                              Button::Look::Bar, {912, 12, 56, 56});
    close->showPictureOnly();
    if (m_content.followsAGame) {
        setFirstFocus(close); // a key that was pressed to skip an animation must not deal again
    }
}

void HostCard::addHost() {
    auto* side = put(new CachedDrawing(
                         [this](QPainter& painter, const QRectF& bounds) {
                             drawHostsSide(painter, grown(bounds, -3), m_content);
                         },
                         this),
                     {8, 8, 386, 574});
    side->setObjectName("host");
    side->setAccessibleText(
        {QAccessible::StaticText,
         [this] { return Tr::tr("%1: %2").arg(portraitTitle(m_content.host), m_content.line()); },
         [this] {
             return m_content.newBadges.isEmpty() ? m_content.whereabouts()
                                                  : badgeNewsInWords(m_content.newBadges);
         }});
}

void HostCard::addHeading() {
    auto* heading =
        put(new CachedDrawing([this](QPainter& painter,
                                     const QRectF& bounds) { drawCardHeading(painter, bounds, m_content); },
                              this),
            {402, 8, 506, 136});
    heading->setAccessibleText({QAccessible::StaticText, m_content.subtitle, [this] {
                                    const Players rivals(m_content.rivals);
                                    return playerNames(rivals, allSeats(rivals.seatCount()));
                                }});
}

void HostCard::addRowsAndButtons() {
    QRectF room(408, 148, 556, 430);
    const QRectF others = m_content.buttons.size() > 1 ? takeBottom(room, 68, 2) : QRectF();
    const QRectF main = takeBottom(room, 86, 8);
    const qreal height = room.height() / goalsAtAStop;
    for (int number = 0; const Row& row : std::as_const(m_content.rows)) {
        auto* drawing = put(
            new CachedDrawing([row](QPainter& painter,
                                    const QRectF& bounds) { drawGoalRow(painter, grown(bounds, -4), row); },
                              this),
            takeTop(room, height, 0));
        drawing->setObjectName("goal-" + QString::number(number++));
        drawing->setAccessibleText(
            {QAccessible::StaticText, row.words, [star = row.star] { return starInWords(star); }});
    }
    setFirstFocus(addButton(m_content.buttons.front(), Button::Look::Main, main));
    QList<Button*> buttons;
    for (const ButtonSpec& spec : std::span(m_content.buttons).subspan(1)) {
        buttons.append(addButton(spec, Button::Look::Second, {}));
    }
    putInRow(buttons, others);
}

void drawLandscape(QPainter& painter, const QRectF& area, qreal horizon) {
    QPainterPath outline;
    outline.addRoundedRect(area, 16, 16);
    QPainterPath hill({area.left() - 4, horizon + 12});
    hill.cubicTo(area.left() + area.width() * 0.3, horizon - 22, area.left() + area.width() * 0.7,
                 horizon + 20, area.right() + 4, horizon);
    hill.lineTo(area.bottomRight() + QPointF(4, 4));
    hill.lineTo(area.bottomLeft() + QPointF(-4, 4));
    painter.fillPath(outline, QColor(0xCF, 0xEA, 0xF0));
    painter.fillPath(outline.intersected(hill), QColor(0xC2, 0xDF, 0x92));
    painter.strokePath(outline, QPen(colour::ink, 3));
}

} // namespace gavestan
