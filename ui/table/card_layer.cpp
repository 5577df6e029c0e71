#include "ui/table/card_layer.h"

#include "ui/present/card_model.h"

#include <QMap>

#include <cmath>

namespace gavestan {
namespace {

Face faceAt(const QModelIndex& index) {
    const QVariant face = index.data(CardModel::FaceRole);
    return face.isValid() ? Face(face.value<FaceCode>()) : std::nullopt;
}

} // namespace

CardLayer::CardLayer(QAbstractItemModel& cards, QWidget* parent) : Canvas(parent), m_cards(cards) {
    connect(&cards, &QAbstractItemModel::rowsInserted, this,
            [this](const QModelIndex&, int first, int last) { addItems(first, last); });
    connect(&cards, &QAbstractItemModel::rowsRemoved, this,
            [this](const QModelIndex&, int first, int last) { removeItems(first, last); });
    connect(
        &cards, &QAbstractItemModel::dataChanged, this,
        [this](const QModelIndex& first, const QModelIndex& last) { noteChange(first.row(), last.row()); });
    connect(&cards, &QAbstractItemModel::modelReset, this, [this] {
        removeItems(0, static_cast<int>(m_items.size()) - 1);
        addItems(0, m_cards.rowCount() - 1);
    });
    addItems(0, cards.rowCount() - 1);
}

void CardLayer::setZones(const Presenter& presenter, const Skin& skin, std::vector<ZoneLayout> zones,
                         std::function<QString(Zone)> nameOf) {
    m_nameOf = std::move(nameOf);
    m_presenter = &presenter;
    m_skin = &skin;
    m_zones = std::move(zones);
    modelChanged();
}

void CardLayer::setSpoiled(const Seats& seats) {
    if (std::exchange(m_spoiled, seats) != seats) {
        modelChanged();
    }
}

void CardLayer::snap() {
    if (std::exchange(m_isStale, false)) {
        aim();
    }
    for (Item& item : m_items) {
        item.turn.reset();
        fly(item, 1);
        item.from = item.to;
    }
    restack();
    emit moved();
}

void CardLayer::beginStep(const Motion& motion) {
    m_motion = motion;
    m_turnsTaken = 0;
    m_dragged = nullptr; // a card that was just dropped flies on from there
}

void CardLayer::showProgress(qreal elapsed) {
    if (!m_motion) {
        return;
    }
    const Motion motion = *m_motion;
    if (std::exchange(m_isStale, false)) {
        aim();
    }
    for (Item& item : m_items) {
        const qreal flown = elapsed - item.turn.value_or(0) * motion.stagger;
        fly(item, flown >= motion.duration ? 1 : std::max(0.0, flown / motion.duration));
    }
    restack();
    emit moved();
}

void CardLayer::endStep() {
    m_motion.reset();
    snap();
}

QList<CardWidget*> CardLayer::offeredCards() const {
    std::map<std::pair<int, int>, CardWidget*> byDepth;
    for (const Item& item : m_items) {
        if (item.widget->isOffered()) {
            byDepth.emplace(item.depth, item.widget);
        }
    }
    return QMap(byDepth).values();
}

int CardLayer::lyingIn(Zone zone) const {
    return static_cast<int>(std::ranges::count_if(m_items, [&](const Item& item) {
        return !item.inFlight && item.leaving.value_or(item.zone) == zone;
    }));
}

QRectF CardLayer::whereIs(Zone zone, Face face) const {
    const Item* top = nullptr;
    for (const Item& item : m_items) {
        if (item.zone == zone && item.face == face && (top == nullptr || item.depth > top->depth)) {
            top = &item;
        }
    }
    return top != nullptr ? top->widget->appearance().pose.rect() : QRectF();
}

CardWidget* CardLayer::spareWidget() {
    if (!m_spares.isEmpty()) {
        return m_spares.takeFirst();
    }
    auto* widget = new CardWidget(this);
    connect(widget, &CardWidget::clicked, this, [this, widget] {
        m_cards.setData(m_cards.index(rowOf(widget), 0),
                        widget->appearance().chosen ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    });
    connect(widget, &CardWidget::dragged, this, [this, widget](QPointF shift) { drag(widget, shift); });
    connect(widget, &CardWidget::dropped, this, [this, widget] { drop(widget); });
    return widget;
}

void CardLayer::addItems(int first, int last) {
    for (int row = first; row <= last; ++row) {
        Item item;
        item.widget = spareWidget();
        item.zone = m_cards.index(row, 0).data(CardModel::ZoneRole).value<Zone>();
        item.face = faceAt(m_cards.index(row, 0));
        m_items.insert(m_items.begin() + row, item);
    }
    modelChanged();
}

void CardLayer::removeItems(int first, int last) {
    m_dragged = nullptr;
    for (int row = first; row <= last; ++row) {
        widgetFor(row)->putAway();
        m_spares.append(widgetFor(row));
    }
    m_items.erase(m_items.begin() + first, m_items.begin() + (last + 1));
    m_isStale = true;
    if (static_cast<int>(m_items.size()) == m_cards.rowCount()) {
        modelChanged();
    }
}

void CardLayer::noteChange(int first, int last) {
    for (int row = first; row <= last; ++row) {
        Item& item = m_items.at(static_cast<std::size_t>(row));
        const QModelIndex index = m_cards.index(row, 0);
        const Zone before = std::exchange(item.zone, index.data(CardModel::ZoneRole).value<Zone>());
        const bool flipped = std::exchange(item.face, faceAt(index)) != faceAt(index);
        if (!item.turn && (before != item.zone || flipped)) {
            item.turn = m_turnsTaken++;
            item.leaving = before;
        }
    }
    modelChanged();
}

void CardLayer::modelChanged() {
    m_isStale = true;
    if (!m_motion) {
        snap();
    }
}

/// Works out where each card belongs now. Its flight starts from wherever it is.
void CardLayer::aim() {
    const LanguageScope readers(readerOf(*this));
    int zoneDepth = 0;
    for (const ZoneLayout& zone : m_zones) {
        aimZone(zone, zoneDepth++);
    }
    for (Item& item : m_items) {
        item.from = item.widget->appearance();
        if (item.from.restingSize.isEmpty()) { // a new card fades in
            item.from = item.to;
            item.from.pose.opacity = 0;
        }
    }
}

void CardLayer::aimZone(const ZoneLayout& zone, int zoneDepth) {
    std::vector<std::pair<int, int>> placesAndRows;
    for (int row = 0; row < std::ssize(m_items); ++row) {
        if (m_items[static_cast<std::size_t>(row)].zone == zone.zone) {
            placesAndRows.emplace_back(m_cards.index(row, 0).data(CardModel::DepthRole).toInt(), row);
        }
    }
    std::ranges::sort(placesAndRows);
    std::vector<Face> faces(placesAndRows.size());
    std::ranges::transform(placesAndRows, faces.begin(), [&](const auto& entry) {
        return zone.faceDown ? std::nullopt : m_items[static_cast<std::size_t>(entry.second)].face;
    });

    const std::vector<Pose> poses = gavestan::arrange(zone, faces, layoutDirection());
    for (std::size_t place = 0; place < faces.size(); ++place) {
        const QModelIndex index = m_cards.index(placesAndRows[place].second, 0);
        const Face face = faces[place];
        Item& item = m_items[static_cast<std::size_t>(index.row())];
        item.depth = {zoneDepth, static_cast<int>(place)};
        item.to = {.look = lookOf(face, zone, *m_presenter),
                   .pose = poses[place],
                   .restingSize = poses[place].size,
                   .chosen = index.data(Qt::CheckStateRole).toInt() == Qt::Checked,
                   .isPointedAt = index.data(CardModel::PointedAtRole).toBool(),
                   .spoiledBy = zone.canSpoil && m_spoiled.contains(zone.zone.seat) ? m_skin : nullptr};
        if (item.to.look.isBack()) {
            item.to.look.art = m_back;
        }
        if (item.to.chosen) {
            item.to.pose.centre.ry() -= 12;
        }
        if (item.to.spoiledBy != nullptr) {
            item.to.pose.angle = place % 2 == 0 ? 5 : -6;
        }
        item.widget->setDescription(
            [this, where = zone.zone] { return m_nameOf ? m_nameOf(where) : QString(); });
        item.widget->setOffered(index.flags().testFlag(Qt::ItemIsUserCheckable));
    }
}

void CardLayer::fly(Item& item, qreal share) const {
    item.inFlight = item.turn && share > 0 && share < 1;
    if (share > 0) {
        item.leaving.reset();
    }
    if (item.widget == m_dragged) {
        return;
    }
    if (share >= 1 || item.from == item.to) {
        item.widget->setAppearance(item.to);
        return;
    }
    if (share <= 0) {
        item.widget->setAppearance(item.from);
        return;
    }
    CardWidget::Appearance now = item.to;
    now.isMoving = !m_reducedMotion;
    if (m_reducedMotion) {
        now.pose.opacity *= item.turn ? share : 1;
    } else {
        now.pose =
            along(item.turn && m_motion ? m_motion->path : Path::Slide, item.from.pose, item.to.pose, share);
        now.pose.buried =
            item.from.pose.buried && item.to.pose.buried && item.from.pose.centre == item.to.pose.centre;
        if (item.from.look != item.to.look) { // it turns over, and shows the other side from halfway
            now.look = share < 0.5 ? item.from.look : item.to.look;
            now.restingSize = share < 0.5 ? item.from.restingSize : item.to.restingSize;
            now.flatness = std::clamp(std::abs(share - 0.5) * 4, 0.04, 1.0);
        } else if (item.from.restingSize.width() > now.restingSize.width()) {
            now.restingSize = item.from.restingSize;
        }
    }
    item.widget->setAppearance(now);
}

/// Raises only the widgets that are out of order, since each raise repaints.
void CardLayer::restack() {
    std::vector<const Item*> order(m_items.size());
    std::ranges::transform(m_items, order.begin(), [](const Item& item) { return &item; });
    std::ranges::sort(order, {}, [&](const Item* item) {
        const bool isLifted = item->inFlight || item->leaving;
        return std::tuple(item->widget == m_dragged, isLifted, item->depth);
    });
    auto below = children().begin();
    auto item = order.begin();
    for (; item != order.end(); ++item) {
        below = std::find(below, children().end(), (*item)->widget);
        if (below == children().end()) {
            break;
        }
    }
    for (; item != order.end(); ++item) {
        (*item)->widget->raise();
    }
}

void CardLayer::drag(CardWidget* widget, QPointF shift) {
    m_dragged = widget;
    CardWidget::Appearance held = m_items.at(static_cast<std::size_t>(rowOf(widget))).to;
    held.pose.centre += shift;
    widget->setAppearance(held);
    restack();
    emit cardDragged(widget->geometry());
}

void CardLayer::drop(CardWidget* widget) {
    emit cardDropped(rowOf(widget), widget->appearance().pose.centre);
    m_dragged = nullptr;
    if (!m_motion) {
        snap();
    }
}

std::optional<int> CardLayer::rowAt(QPointF point) const {
    const Item* top = nullptr;
    for (const Item& item : m_items) {
        const bool isThere =
            !item.widget->isHidden() && item.widget->appearance().pose.rect().contains(point);
        if (isThere && (top == nullptr || item.depth > top->depth)) {
            top = &item;
        }
    }
    return top != nullptr ? std::optional(rowOf(top->widget)) : std::nullopt;
}

int CardLayer::rowOf(const CardWidget* widget) const {
    return static_cast<int>(std::ranges::find(m_items, widget, &Item::widget) - m_items.begin());
}

} // namespace gavestan
