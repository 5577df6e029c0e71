#pragma once

#include "ui/present/presenter.h"
#include "ui/table/card_widget.h"

#include <QAbstractItemModel>

#include <optional>
#include <vector>

namespace gavestan {

/// The view of a card model: a widget for each row, lying where the layout puts its zone and place. A change
/// to the model shows at once or, between `beginStep` and `endStep`, as a flight.
class CardLayer : public Canvas {
    Q_OBJECT

public:
    /// `cards` has the roles of `CardModel`.
    CardLayer(QAbstractItemModel& cards, QWidget* parent);

    /// `nameOf` tells screen readers where a card lies.
    void setZones(const Presenter& presenter, const Skin& skin, std::vector<ZoneLayout> zones,
                  std::function<QString(Zone)> nameOf = {});
    /// Spoils these seats' cards, in the zones that can spoil.
    void setSpoiled(const Seats& seats);
    /// Cards then fade in where they are going, and do not travel.
    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }
    void setBack(const QString& art) { m_back = art; }
    /// Shows the model as it is now, with nothing in flight.
    void snap();

    void beginStep(const Motion& motion);
    void showProgress(qreal elapsed);
    void endStep();

    CardWidget* widgetFor(int row) const { return m_items.at(static_cast<std::size_t>(row)).widget; }
    int rowOf(const CardWidget* widget) const;
    /// The row of the topmost card that shows at this point.
    std::optional<int> rowAt(QPointF point) const;
    /// The cards that can be chosen, in the order of reading.
    QList<CardWidget*> offeredCards() const;
    /// Leaves out the cards that are on their way there, and counts those that have yet to leave.
    int lyingIn(Zone zone) const;
    /// Where the topmost card of a zone that shows `face` is at this moment.
    QRectF whereIs(Zone zone, Face face) const;

signals:
    /// `centre` is the card's, in design pixels.
    void cardDragged(const QRect& pixels);
    void cardDropped(int row, QPointF centre);
    void moved();

private:
    struct Item {
        CardWidget* widget = nullptr;
        Zone zone;
        Face face;
        CardWidget::Appearance from;
        CardWidget::Appearance to;
        /// Set while it has not yet left the zone that it was in.
        std::optional<Zone> leaving;
        /// Its turn among the cards that this step moves or flips, if it is one of them.
        std::optional<int> turn;
        bool inFlight = false;
        /// Its zone's place in the layout, then its own in the zone.
        std::pair<int, int> depth;
    };

    CardWidget* spareWidget();
    void addItems(int first, int last);
    void removeItems(int first, int last);
    void noteChange(int first, int last);
    void modelChanged();
    void aim();
    void aimZone(const ZoneLayout& zone, int zoneDepth);
    void fly(Item& item, qreal share) const;
    void restack();
    void drag(CardWidget* widget, QPointF shift);
    void drop(CardWidget* widget);

    QAbstractItemModel& m_cards;
    const Presenter* m_presenter = nullptr;
    const Skin* m_skin = nullptr;
    std::vector<ZoneLayout> m_zones;
    std::function<QString(Zone)> m_nameOf;
    QString m_back = CardLook().art;
    std::vector<Item> m_items;
    /// Hidden widgets of cards that have gone, for the next ones.
    QList<CardWidget*> m_spares;
    Seats m_spoiled;
    std::optional<Motion> m_motion;
    const CardWidget* m_dragged = nullptr;
    int m_turnsTaken = 0;
    bool m_isStale = false;
    bool m_reducedMotion = false;
};

} // namespace gavestan
