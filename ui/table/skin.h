#pragma once

#include "ui/kit/palette.h"
#include "ui/present/game_ui.h"
#include "ui/present/player_wording.h"

#include <QPainter>

namespace gavestan {

struct SeatScene;

/// How a seat looks while it has one of its game's stamps.
struct StampLook {
    QString word;
    /// It lets the stamp be told without reading it.
    QString art{};
    QString artOverPortrait{};
    bool spoilsCards = false;
};

/// A showdown at one moment.
struct RaceScene {
    QRectF stage;
    /// From the top down.
    std::vector<const SeatScene*> lanes;
    Languages languages;
};

/// One moment of an effect, in design pixels.
struct EffectFrame {
    EffectCode code;
    /// On the rim of the seat's portrait, toward the card.
    QPointF hand;
    /// With no such card in the zone, the zone itself.
    QRectF card;
    /// How far the effect has run, from 0 to 1.
    qreal share = 0;
};

/// What one game draws on the table besides its cards. A game that needs nothing more can use this as it is.
class Skin {
public:
    virtual ~Skin() = default;

    /// Draws the ground of a zone that has `Ground::Scenery`.
    virtual void drawGround(QPainter& /*painter*/, const ZoneLayout& /*zone*/) const {}

    /// All that lies under this rectangle is painted again in each frame, so it should be no larger than
    /// needed.
    virtual QRectF reachOf(const EffectFrame& frame) const { return frame.card; }
    virtual void drawEffect(QPainter& /*painter*/, const EffectFrame& /*frame*/) const {}

    virtual StampLook stamp(StampCode /*code*/) const { return {}; }
    /// Draws over a spoiled card, which is 200 by 280.
    virtual void drawSpoilage(QPainter& /*painter*/) const {}

    /// The token beside the portrait of the seat that leads.
    virtual QString leaderArt() const { return {}; }
    /// Draws in the layout's `ownTotal` and `ownBar`.
    virtual void drawOwnTotal(QPainter& /*painter*/, const TableLayout& /*layout*/,
                              const MemoryAids& /*aids*/) const {}
    /// What lies under the lanes.
    virtual void drawStage(QPainter& /*painter*/, const RaceScene& /*race*/) const {}
    /// What lies over them, between the ends of their bars.
    virtual void drawRace(QPainter& /*painter*/, const RaceScene& /*race*/) const {}
    /// Where the race has changed for this lane, since its share was `earlier`.
    virtual std::vector<QRectF> changesIn(const RaceScene& race, std::size_t /*lane*/,
                                          qreal /*earlier*/) const {
        return {race.stage};
    }
};

/// Makes a game known to the whole window.
void registerGame(const GameUi& game, const Skin& skin);

const Skin& skinOf(const GameKind& kind);

} // namespace gavestan
