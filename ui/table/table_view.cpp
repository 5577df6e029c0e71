#include "ui/table/table_view.h"

#include "ui/kit/shapes.h"
#include "ui/table/notices.h"

#include <QMouseEvent>

namespace gavestan {

TableView::TableView(TableModel& table, const AnimationQueue& queue, QWidget* parent)
    : CarpetScreen(parent),
      m_table(table),
      m_under(addLayer()),
      m_cards(new CardLayer(table.cards(), this)),
      m_over(addLayer()),
      m_seats(table.seats(), *m_under, *m_over),
      m_zones(*m_under, *m_over),
      m_effectView(new EffectView(m_over)) {
    m_cards->coverParent();
    addNotices();
    follow(queue);

    connect(&table, &TableModel::shapeChanged, this, &TableView::layOut);
    connect(&m_seats, &SeatViews::changed, this, [this] {
        m_cards->setBlownUp(m_seats.blownUp());
        m_zones.showLight([this](QPointF point) { return m_seats.isLitAt(point); });
    });
    connect(m_cards, &CardLayer::moved, this,
            [this] { m_zones.showCounts([this](Zone zone) { return m_cards->lyingIn(zone); }); });
    connect(m_cards, &CardLayer::cardDragged, this, [this] { m_zones.markTargets(m_targets); });
    connect(m_cards, &CardLayer::cardDropped, this, [this](int row, QPointF centre) {
        if (const auto target = targetAt(centre, true)) {
            emit cardBrought(row, *target);
        }
        markTargets();
    });
}

void TableView::setGame(const Presenter& presenter, const Options& options) {
    m_presenter = &presenter;
    m_shape.options = options;
    setCarpet(presenter.carpet());
}

void TableView::setMemoryAids(bool shown) {
    if (std::exchange(m_shape.memoryAids, shown) != shown) {
        layOut();
        m_cards->snap();
    }
}

void TableView::setReducedMotion(bool reduced) {
    m_reducedMotion = reduced;
    m_cards->setReducedMotion(reduced);
}

void TableView::setTargets(std::vector<Zone> targets) {
    m_targets = std::move(targets);
    markTargets();
}

Button* TableView::addButton() {
    auto* button = new Button(Button::Look::Main, {}, {}, m_cards);
    button->lower();
    return button;
}

void TableView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        m_table.retranslate();
        layOut();
        m_cards->snap();
    }
    CarpetScreen::changeEvent(event);
}

void TableView::mousePressEvent(QMouseEvent* event) {
    const QPointF point = toPixels().inverted().map(event->position());
    const auto row = loneChosenRow();
    const auto target = targetAt(point, false);
    const auto opened = std::ranges::find_if(m_layout.zones, [&](const ZoneLayout& zone) {
        return zone.browsable && (zone.area | zone.captionArea).contains(point) &&
               m_cards->lyingIn(zone.zone) > 0;
    });
    if (row && target) {
        emit cardBrought(*row, *target);
    } else if (opened != m_layout.zones.end()) {
        emit zoneOpened(opened->zone);
    } else {
        emit tapped();
    }
}

void TableView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    // The second half of a click on a button must not skip what the first half began.
}

Stage* TableView::addLayer() {
    auto* layer = new Stage(this);
    layer->coverParent();
    layer->setAttribute(Qt::WA_TransparentForMouseEvents);
    return layer;
}

void TableView::addNotices() {
    auto* prompt = m_under->place(
        new Prop([this](QPainter& painter, const QRectF&) { drawPrompt(painter, m_table.line()); }, m_under),
        promptPlace);
    m_note =
        new Prop([this](QPainter& painter, const QRectF& place) { drawNote(painter, place, m_table.note()); },
                 m_under);
    m_unseen =
        new Prop([this](QPainter& painter,
                        const QRectF& place) { drawUnseen(painter, place, m_table.aids(), *m_presenter); },
                 m_under);
    m_ownTotal = new Prop(
        [this](QPainter& painter, const QRectF& place) { drawOwnTotal(painter, place, m_table.aids()); },
        m_under);
    for (Prop* words : {prompt, m_note}) {
        connect(&m_table, &TableModel::wordsChanged, words, &Prop::redraw);
    }
    for (Prop* aid : {m_unseen, m_ownTotal}) {
        connect(&m_table, &TableModel::aidsChanged, aid, &Prop::redraw);
    }
}

void TableView::follow(const AnimationQueue& queue) {
    connect(&queue, &AnimationQueue::stepBegan, this, [this](const Step& step) {
        m_effect = m_reducedMotion ? Effect() : step.effect();
        m_effectLength = step.motion().duration;
        m_cards->beginStep(step.motion());
        m_seats.beginStep(m_reducedMotion ? 0 : step.motion().duration);
    });
    connect(&queue, &AnimationQueue::progressed, this, [this](qreal elapsed) {
        m_cards->showProgress(elapsed);
        m_seats.showProgress(elapsed);
        showEffect(elapsed);
    });
    connect(&queue, &AnimationQueue::stepEnded, this, [this] {
        m_seats.endStep();
        m_cards->endStep();
        m_effectView->hide();
    });
}

void TableView::layOut() {
    if (m_presenter == nullptr || m_table.seats().rowCount() == 0) {
        return;
    }
    m_shape.seatCount = m_table.seats().rowCount();
    m_shape.bottom = m_table.bottom();
    m_shape.bottomIsPerson = !m_seats.scene(m_shape.bottom).bot;
    m_shape.direction = layoutDirection();
    m_shape.showdown = m_table.isShowdown();
    m_layout = m_presenter->layout(m_shape);

    m_zones.setZones(m_layout.zones);
    m_cards->setZones(*m_presenter, m_layout.zones);
    m_seats.setLayout(m_layout.seats, matColour());
    m_under->place(m_note, m_layout.note);
    m_under->place(m_unseen, m_layout.unseen);
    m_under->place(m_ownTotal, m_layout.ownTotal);
    emit layoutChanged();
}

void TableView::showEffect(qreal elapsed) {
    if (m_effect.kind == Effect::Kind::None || elapsed >= m_effectLength) {
        m_effectView->hide();
        return;
    }
    const QRectF card = m_cards->whereIs(m_effect.zone, m_effect.face);
    const QRectF& portrait = m_layout.seats[m_effect.seat].portrait;
    QLineF arm(portrait.center(), card.center());
    arm.setLength(portrait.width() / 2);
    m_effectView->showEffect(m_effect.kind, arm.p2(), card, elapsed / m_effectLength);
}

void TableView::markTargets() {
    m_zones.markTargets(loneChosenRow() ? m_targets : std::vector<Zone>());
}

std::optional<int> TableView::loneChosenRow() const {
    const CardModel& cards = m_table.cards();
    const QModelIndexList chosen =
        cards.match(cards.index(0), Qt::CheckStateRole, Qt::Checked, 2, Qt::MatchExactly);
    return chosen.size() == 1 ? std::optional(chosen.first().row()) : std::nullopt;
}

std::optional<Zone> TableView::targetAt(QPointF point, bool dragged) const {
    for (const ZoneLayout& zone : m_layout.zones) {
        const bool isThere =
            grown(zone.area, dragged ? 50 : 8).contains(point) || (dragged && zone.catchment.contains(point));
        if (isThere && std::ranges::count(m_targets, zone.zone) > 0) {
            return zone.zone;
        }
    }
    return std::nullopt;
}

} // namespace gavestan
