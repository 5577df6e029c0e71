#include "ui/parts/host_card.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/parts/badge_painter.h"
#include "ui/parts/option_tile.h"
#include "ui/present/game_ui.h"
#include "ui/present/weather_wording.h"
#include "ui/table/illustrations.h"

#include <QPainterPath>

namespace gavestan {
namespace {

void drawHostsSide(QPainter& painter, const QRectF& side, const HostCard::Content& content) {
    const MatLayout at{side, readingDirection()};
    drawLandscape(painter, side, side.top() + 400);

    QRectF bubble = at(12, 12, at.width() - 24, 186);
    drawBubble(painter, bubble, at(104, 222, 0, 0).topLeft(), {});
    bubble.adjust(14, 6, -14, -8);
    if (!content.illustration.isEmpty()) {
        drawIllustration(painter, takeBottom(bubble, 72, 0), looksOf(content.illustration, *content.kind));
    }
    drawText(painter, bubble, content.line(), {content.illustration.isEmpty() ? 28 : 22, colour::ink});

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
    const MatLayout at{bounds, readingDirection()};
    drawFan(painter, at(4, 14, 136, 110), uiOf(*content.kind).presenter.cover());
    const bool showsRivals = !content.rivals.isEmpty();
    drawText(painter, at(150, 0, at.width() - 150, 50), content.title(), {36, colour::ink, Align::Start});
    if (content.week.empty()) {
        drawText(painter, at(150, 48, at.width() - 150, at.height() - (showsRivals ? 98 : 50)),
                 content.subtitle(), {20, colour::quietInk, Align::Start});
    }
    for (qreal x = 148; const Weather day : content.week) {
        drawArt(painter, at(std::exchange(x, x + 49), 49, 46, 46), artOf(day));
    }
    qreal x = 148;
    const auto drawFaces = [&](const QList<Player>& players) {
        for (const Player& player : players) {
            const QRectF face = at(std::exchange(x, x + 52), at.height() - 50, 50, 50);
            drawArt(painter, face, portraitArt(player.portrait));
            drawCloverPlate(painter, face.center() + QPointF(0, 14), 22, player.clovers);
        }
    };
    drawFaces(content.partners);
    if (!content.partners.isEmpty()) {
        const QRectF bar = at(std::exchange(x, x + 30) + 12, at.height() - 46, 4, 42);
        fillRounded(painter, bar, 2, colour::quietInk);
    }
    drawFaces(content.rivals);
}

void drawGoalRow(QPainter& painter, const QRectF& row, const HostCard::Row& goal) {
    using Star = HostCard::Star;
    const MatLayout at{row, readingDirection()};
    const qreal side = std::min(78.0, row.height() - 10);
    const QRectF illustration = at(12, (row.height() - side) / 2, side, side);
    fillRounded(painter, row, 16, colour::litMat,
                goal.star == Star::New ? QPen(colour::saffron, 5) : QPen(Qt::NoPen));
    if (goal.art.isEmpty()) {
        drawScoreStar(painter, illustration, goal.number);
    } else {
        drawArtWithin(painter, illustration, goal.art);
        if (goal.number > 0) {
            drawBadge(painter, MatLayout{illustration, at.direction}(side - 26, side - 32, 34, 34),
                      goal.number);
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

std::vector<CardLook> looksOf(const QStringList& illustration, const GameKind& kind) {
    const Presenter& presenter = uiOf(kind).presenter;
    std::vector<CardLook> looks;
    for (const QString& name : illustration) {
        const auto card = named<AnyCard>(kind.facts().cardNames, name);
        looks.push_back(card ? presenter.look(presenter.plainFace(*card), std::nullopt)
                             : CardLook{name, CardLook::Style::Token});
    }
    return looks;
}

HostCard::HostCard(Content content, QWidget* parent)
    : Dialog(content.title, 980, parent), m_content(std::move(content)) {
    hideTitle();
    if (m_content.addressee) {
        setReader(*m_content.addressee);
    }
    setAccessibleText({QAccessible::Dialog, m_content.title, m_content.line});
    QWidget* host = addHost();
    QWidget* heading = addHeading();
    const QList<QWidget*> rows = addRows();
    Button* main = addButton(m_content.buttons.front(), Button::Look::Main);
    QList<Button*> others;
    for (const ButtonSpec& spec : std::span(m_content.buttons).subspan(1)) {
        others.append(addButton(spec, Button::Look::Second));
    }
    Button* close = addButton({"close-card", Tr::phrase("Close"), "choice-cancel"}, Button::Look::Bar);
    close->showArtOnly();
    setFirstFocus(m_content.followsAGame
                      ? close
                      : main); // a key that was pressed to skip an animation must not deal again

    const auto headingHeight = [this](qreal width) {
        if (!m_content.week.empty()) {
            return 152.0;
        }
        return std::max(136.0, textHeight(m_content.subtitle(), 20, width - 152) +
                                   (m_content.rivals.isEmpty() ? 52 : 100));
    };
    setBody([=, this](qreal /*width*/) {
        lay::Item game = lay::column(
            {lay::row({{lay::fitted(heading, headingHeight)},
                       {lay::column({lay::box(close, {56, 56}), lay::gap(80)}), 0}},
                      2),
             lay::grid(lay::strips(rows, (others.isEmpty() ? 110 : 88) - (m_content.week.empty() ? 0 : 5)),
                       1),
             lay::strip(main, 86),
             others.isEmpty() ? nullptr
                              : lay::grid(lay::strips(others, 68), static_cast<int>(others.size()), 2)});
        return isUpright() ? lay::column({lay::box(host, {386, 574}), game})
                           : lay::row({{lay::box(host, {386, 570}), 0}, {game}}, 12);
    });
}

QWidget* HostCard::addHost() {
    auto* side = new CachedDrawing(
        [this](QPainter& painter, const QRectF& bounds) {
            drawHostsSide(painter, grown(bounds, -3), m_content);
        },
        this);
    side->setObjectName("host");
    side->setAccessibleText(
        {QAccessible::StaticText,
         [this] { return Tr::tr("%1: %2").arg(portraitTitle(m_content.host), m_content.line()); },
         [this] {
             return m_content.newBadges.isEmpty() ? m_content.whereabouts()
                                                  : badgeNewsInWords(m_content.newBadges);
         }});
    return side;
}

QWidget* HostCard::addHeading() {
    auto* heading = new CachedDrawing(
        [this](QPainter& painter, const QRectF& bounds) { drawCardHeading(painter, bounds, m_content); },
        this);
    heading->setAccessibleText({QAccessible::StaticText, m_content.subtitle, [this] {
                                    const Players rivals(m_content.rivals);
                                    return playerNames(rivals, allSeats(rivals.seatCount()));
                                }});
    return heading;
}

QList<QWidget*> HostCard::addRows() {
    QList<QWidget*> rows;
    for (const Row& row : std::as_const(m_content.rows)) {
        QWidget* drawing = makeGoalRow(row, this);
        drawing->setObjectName("goal-" + QString::number(rows.size()));
        rows.append(drawing);
    }
    return rows;
}

QWidget* makeGoalRow(const HostCard::Row& row, Canvas* canvas) {
    auto* drawing = new CachedDrawing(
        [row](QPainter& painter, const QRectF& bounds) { drawGoalRow(painter, grown(bounds, -4), row); },
        canvas);
    drawing->setAccessibleText(
        {QAccessible::StaticText, row.words, [star = row.star] { return starInWords(star); }});
    return drawing;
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
