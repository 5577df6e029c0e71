#pragma once

#include "ui/kit/palette.h"
#include "ui/present/game_ui.h"
#include "ui/words/player_wording.h"

#include <QPainter>

namespace gavestan {

class Canvas;
struct SeatScene;

/// A game's own widgets for its scenes, which lie under the cards.
class Stage {
public:
    virtual ~Stage() = default;

    /// It must cover its place, which has no carpet. With no seats on it, it hides. They outlive it.
    virtual void show(const QRectF& /*place*/, const std::vector<const SeatScene*>& /*seats*/,
                      const Languages& /*languages*/) {}
    /// A seat has changed, or its change has come further.
    virtual void follow(const SeatScene& /*seat*/, qreal /*earlierShare*/) {}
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

    /// Draws over a spoiled card, which is 200 by 280.
    virtual void drawSpoilage(QPainter& /*painter*/) const {}

    /// The token beside the portrait of the seat that leads.
    virtual QString leaderArt() const { return {}; }
    virtual void drawMeter(QPainter& /*painter*/, const TableLayout& /*layout*/,
                           const Meter& /*meter*/) const {}
    virtual std::unique_ptr<Stage> makeStage(Canvas& /*canvas*/) const { return std::make_unique<Stage>(); }
};

/// Makes a game known to the whole window.
void registerGame(const GameUi& game, const Skin& skin);

const Skin& skinOf(const GameKind& kind);

} // namespace gavestan
