#include "ui/screens/setup/sides_choice.h"

#include "core/game/registry.h"
#include "ui/kit/art.h"
#include "ui/kit/canvas.h"
#include "ui/kit/shapes.h"
#include "ui/present/game_ui.h"
#include "ui/words/player_wording.h"
#include "ui/words/side_wording.h"

namespace gavestan {
namespace {

QString noteOn(const SetUp& setUp) {
    const GameKind& game = setUp.game();
    const SideSizes now = setUp.sides().sizes();
    if (!setUp.canBePlayed()) {
        const SideSizes nearest = std::ranges::min(game.facts().sideTables.sizes, {}, [&](SideSizes sizes) {
            return std::pair(sizes.larger + sizes.smaller != setUp.seatCount(),
                             std::abs(sizes.larger - now.larger));
        });
        return Tr::tr("Tap a chair's banner, to make it %1 against %2.")
            .arg(digits(nearest.larger), digits(nearest.smaller));
    }
    const int largestSide = game.facts().sideTables.largestSide();
    if (setUp.peopleCount() <= largestSide) {
        return uiOf(game).wording.unevenGoals(now);
    }
    const auto games = allGames();
    const auto roomier = std::ranges::find_if(games, [&](const GameKind* other) {
        return other->facts().sideTables.largestSide() >= setUp.peopleCount();
    });
    return roomier == games.end()
               ? Tr::tr("A side has only %1 chairs, so the family plays on both.").arg(digits(largestSide))
               : Tr::tr("A side has only %1 chairs here. To be all on one, play %2.")
                     .arg(digits(largestSide), uiOf(**roomier).wording.title());
}

} // namespace

SheetRow::Contents sidesRowFor(const SetUp& setUp) {
    const Sides sides = setUp.sides();
    if (sides.empty()) {
        return {"choice-sides", Tr::phrase("Sides"), Tr::phrase("Each alone")};
    }
    const Phrase note = [setUp] { return noteOn(setUp); };
    return {"choice-sides", Tr::phrase("Sides"),
            [sides] { return sizesInWords(sides.sizeOf(Side::First), sides.sizeOf(Side::Second)); },
            note().isEmpty() ? Phrase() : note};
}

BannerButton::BannerButton(Seat chair, Canvas* canvas) : Pressable(canvas), m_chair(chair) {
    setObjectName("banner-" + QString::number(numberOf(chair)));
}

void BannerButton::setChair(const Players& players) {
    m_side = players.sides()[m_chair];
    setLabel(
        [player = players[m_chair]] { return Tr::tr("Move %1 to the other side").arg(playerName(player)); });
    setDescription([players, chair = m_chair] { return partyName(players, chair); });
    update();
}

void BannerButton::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    drawArtWithin(painter, grown(painter.bounds(), underMouse() ? 0 : -2), artOf(m_side));
    if (showsFocus()) {
        drawFocusRing(painter, grown(painter.bounds(), -3), 8);
    }
}

} // namespace gavestan
