#include "ui/table/side_views.h"

#include "ui/kit/art.h"
#include "ui/kit/canvas.h"
#include "ui/kit/palette.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/words/player_wording.h"
#include "ui/words/side_wording.h"

namespace gavestan {
namespace {

void drawSide(QPainter& painter, const SideLayout& layout, const Players& players) {
    fillJoined(painter, layout.panels, 18, colourOf(layout.side),
               QPen(colour::mix(colourOf(layout.side).lighter(190), colour::ivory, 0.25), 2.5));
    drawArtWithin(painter, layout.banner, artOf(layout.side));
    if (!layout.name.isEmpty()) {
        drawText(painter, layout.name, sideName(players, layout.side), {23, colour::ivory, Align::Start});
    }
    if (!layout.goal.isEmpty()) {
        drawArtWithin(painter, layout.goal, "crown");
    }
}

} // namespace

QColor colourOf(Side side) {
    return side == Side::First ? QColor(0x7F, 0x1D, 0x2D) : QColor(0x12, 0x5A, 0x5E);
}

SideViews::SideViews(Canvas& under) {
    for (View& view : m_views) {
        view.panel = new PlainDrawing(
            [this, &view](QPainter& painter, const QRectF&) { drawSide(painter, view.layout, m_players); },
            &under);
        const auto ifShown = [this](const Phrase& words) {
            return [this, words] { return m_players.sides().empty() ? QString() : words(); };
        };
        view.panel->setAccessibleText(
            {QAccessible::Grouping, ifShown([this, &view] { return sideName(m_players, view.layout.side); }),
             ifShown([this, &view] {
                 return playerNames(m_players, m_players.sides().seatsOn(view.layout.side));
             })});
        view.panel->hide();
    }
}

void SideViews::setLayout(const std::vector<SideLayout>& sides, const Players& players) {
    m_players = players;
    for (std::size_t number = 0; View & view : m_views) {
        view.layout = number < sides.size() ? sides[number] : SideLayout();
        const QRectF bounds =
            std::accumulate(view.layout.panels.begin(), view.layout.panels.end(), QRectF(), std::bit_or());
        Canvas::of(*view.panel).place(view.panel, grown(bounds, 3))->setVisible(number++ < sides.size());
        view.panel->update();
    }
}

} // namespace gavestan
