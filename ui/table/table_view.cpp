#include "ui/table/table_view.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/present/descriptions.h"

#include <QMouseEvent>

namespace gavestan {

namespace {

std::vector<QRectF> matsIn(const TableLayout& layout, int seatCount) {
    std::vector<QRectF> mats{layout.stage, layout.desk};
    for (const SideLayout& side : layout.sides) {
        mats.insert(mats.end(), side.panels.begin(), side.panels.end());
    }
    for (const Seat seat : allSeats(seatCount)) {
        mats.push_back(layout.seats[seat].mat);
    }
    return mats;
}

} // namespace

TableView::TableView(TableModel& table, const AnimationQueue& queue, QWidget* parent)
    : CarpetScreen(parent),
      m_table(table),
      m_under(addLayer()),
      m_cards(new CardLayer(table.cards(), this)),
      m_over(addLayer()),
      m_sides(*m_under),
      m_seats(table.seats(), *m_under, *m_over),
      m_zones(*m_under, *m_cards, *m_over),
      m_notices(table, *m_under, *m_cards),
      m_week(table, *m_under, *m_cards),
      m_effectView(new EffectView(m_over)) {
    m_cards->coverParent();
    m_cards->setFocusProxy(this);
    keepDirection();
    setAccessibleText({QAccessible::Pane, Tr::phrase("The table")});
    follow(queue);

    connect(&table, &TableModel::shapeChanged, this, &TableView::layOut);
    connect(&table, &TableModel::readerChanged, this, &TableView::followReader);
    connect(&table, &TableModel::askingChanged, this, &TableView::layOutAllButZones);
    connect(&m_seats, &SeatViews::changed, this, [this] { m_cards->setSpoiled(m_seats.spoiled()); });
    connect(m_cards, &CardLayer::moved, this,
            [this] { m_zones.showCounts([this](Zone zone) { return m_cards->lyingIn(zone); }); });
    connect(m_cards, &CardLayer::cardDragged, this, [this](const QRect& card) {
        m_zones.markTargets(m_targets);
        m_over->setMask(QRegion(rect()) - card); // or badges and stamps would print through it
    });
    connect(m_cards, &CardLayer::cardDropped, this, &TableView::drop);
    connect(&m_zones, &ZoneViews::opened, this, &TableView::zoneOpened);
    connect(&m_notices, &NoticeViews::tallyOpened, this, &TableView::tallyOpened);
    connect(&m_week, &WeekStrip::dayOpened, this, &TableView::dayOpened);
    connect(&table, &TableModel::dayChanged, this, [this] { setWeather(m_week.today()); });
}

void TableView::setGame(const GameUi& game, const Options& options, const Week& week) {
    m_game = &game;
    m_hasRehearsed = false;
    m_shape.options = options;
    m_shape.hasWeather = !week.empty();
    m_week.setWeek(week,
                   [&game, options](Weather weather) { return game.rulebook.dayRule(weather, options); });
    setWeather(m_week.today());
    setCarpet(m_chosenCarpet.value_or(game.presenter.carpet()));
}

void TableView::setRewards(std::optional<Carpet> carpet, CardBack back) {
    if (std::tie(carpet, back) == std::tie(m_chosenCarpet, m_back)) {
        return;
    }
    m_chosenCarpet = carpet;
    m_back = back;
    m_cards->setBack(artOf(back));
    if (m_game != nullptr) {
        setCarpet(carpet.value_or(m_game->presenter.carpet()));
    }
    layOut();
    m_cards->snap();
}

void TableView::showReadouts(bool shown) {
    if (std::exchange(m_shape.showsReadouts, shown) != shown) {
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

void TableView::arrange() {
    m_hasRehearsed = false;
    if (m_shape.frame != frame()) {
        layOut();
        m_cards->snap();
    }
}

void TableView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        reword();
    }
    CarpetScreen::changeEvent(event);
}

HitTest TableView::hitTest() const {
    return {m_table, m_layout, *m_cards, *m_game, m_shape.options};
}

void TableView::mousePressEvent(QMouseEvent* event) {
    if (m_game == nullptr) {
        return;
    }
    const QPointF point = toPixels().inverted().map(event->position());
    const HitTest hits = hitTest();
    const auto row = loneChosenRow();
    if (const auto target = hits.targetAt(point, m_targets, HitTest::Reach::Tap); row && target) {
        emit cardBrought(*row, *target);
        return;
    }
    const std::optional<HeldCard> card = hits.heldCardAt(point); // first, since the tap may skip an animation
    if (const std::optional<Seat> person = hits.personAt(point)) {
        emit personTapped(*person);
    }
    emit tapped(hits.explanationAt(point));
    if (card) {
        emit heldCardTapped(*card);
    }
    if (const std::optional<Seat> seat = hits.portraitAt(point)) {
        emit portraitTapped(*seat);
    }
}

void TableView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    // The second half of a click on a button must not skip what the first half began.
}

Canvas* TableView::addLayer() {
    auto* layer = new Canvas(this);
    layer->coverParent();
    layer->setAttribute(Qt::WA_TransparentForMouseEvents);
    return layer;
}

void TableView::follow(const AnimationQueue& queue) {
    connect(&queue, &AnimationQueue::stepBegan, this, [this](const Step& step) {
        m_effect = step.effect();
        m_hasConfetti = step.hasConfetti();
        m_effectLength = step.motion().duration;
        m_cards->beginStep(step.motion());
        m_seats.beginStep(m_reducedMotion ? 0 : step.motion().duration);
        m_week.beginStep(m_reducedMotion ? 0 : step.motion().duration);
    });
    connect(&queue, &AnimationQueue::progressed, this, [this](qreal elapsed) {
        m_cards->showProgress(elapsed);
        m_seats.showProgress(elapsed);
        m_week.showProgress(elapsed);
        showEffect(elapsed);
    });
    connect(&queue, &AnimationQueue::stepEnded, this, [this] {
        m_seats.endStep();
        m_week.endStep();
        m_cards->endStep();
        m_effectView->hide();
    });
    connect(&queue, &AnimationQueue::settled, this, [this] {
        if (!std::exchange(m_hasRehearsed, true)) {
            rehearseTheStage();
        }
    });
}

TextPreferences TableView::readerNow() const {
    const TextPreferences& addressee = m_table.textPreferences();
    return {.language = addressee.language == tablesLanguage() ? std::nullopt : addressee.language,
            .isLarge = m_table.facing().hasLargeReader,
            .isPolite = addressee.isPolite};
}

void TableView::followReader() {
    const bool changesLanguage = readerNow().language != readerOf(*this).language;
    setReader(readerNow());
    if (changesLanguage) {
        reword();
    }
}

void TableView::reword() {
    m_table.retranslate();
    layOut();
    m_cards->snap();
}

void TableView::layOut() {
    if (m_game == nullptr || m_table.seats().rowCount() == 0) {
        return;
    }
    update(); // first, so that Qt need not work out what each piece uncovers
    m_shape.seatCount = m_table.seats().rowCount();
    m_shape.facing = m_table.facing();
    m_shape.sides = m_table.players().sides();
    m_shape.direction = layoutDirection();
    m_shape.isOnStage = m_table.isOnStage();
    m_shape.frame = frame();
    m_shape.people = without(m_table.players().people(), m_shape.facing.onPhones);
    m_shape.viewerIsPerson = m_shape.facing.isPlayed && m_shape.people.contains(m_shape.facing.viewer());
    for (const Seat seat : allSeats(m_shape.seatCount)) {
        m_shape.languages[seat] = m_table.players()[seat].textPreferences.language;
    }
    m_layout = layoutNow();
    m_over->clearMask();
    setReader(readerNow());

    const Skin& skin = skinOf(m_game->kind);
    // Qt asks the system where the mouse is for each widget that comes or goes in sight.
    m_under->hide();
    m_zones.setZones(m_layout.zones, skin, [this](const ZoneLayout& zone) { return accessibleTextOf(zone); });
    m_sides.setLayout(m_layout.sides, m_table.players());
    m_under->show();
    m_cards->setZones(m_game->presenter, skin, m_layout.zones, [this](Zone zone) { return zoneName(zone); });
    layOutAllButZones();
}

void TableView::layOutAllButZones() {
    if (m_game == nullptr || m_table.seats().rowCount() == 0) {
        return;
    }
    m_layout = layoutNow();
    setMats(matsIn(m_layout, m_shape.seatCount));
    m_seats.setLayout(m_layout, languagesAt(m_table.players()), matOn(carpet()), *m_game);
    m_notices.setLayout(m_layout, *m_game, matOn(carpet()));
    m_week.setPlace(m_layout.week, matOn(carpet()), m_shape.showsReadouts);
    emit layoutChanged();
}

/// Has its pictures made in the background, since the cut to it would otherwise wait for all of them at once.
void TableView::rehearseTheStage() {
    if (m_game == nullptr || m_table.seats().rowCount() == 0) {
        return;
    }
    TableShape shape = m_shape;
    shape.isOnStage = true;
    const TableLayout stage = m_game->presenter.layout(shape);
    const qreal pixels = scale() * devicePixelRatio();
    Sprites::instance().rehearse(QTransform::fromScale(pixels, pixels), [&](QPainter& painter) {
        m_seats.rehearse(painter, stage);
        std::vector<CardLook> looks = m_game->presenter.cover();
        looks.emplace_back().art = artOf(m_back);
        for (const ZoneLayout& zone : stage.zones) {
            for (const CardLook& look : zone.role == ZoneRole::Plain ? looks : std::vector<CardLook>()) {
                drawArt(painter, {{}, zone.card}, look.art);
            }
        }
    });
}

TableLayout TableView::layoutNow() const {
    TableShape shape = m_shape;
    shape.asking = m_table.asking();
    shape.asked = m_table.asked();

    return m_game->presenter.layout(shape);
}

QString TableView::zoneName(Zone zone) const {
    return numberOf(zone.seat) < m_table.players().seatCount()
               ? m_game->wording.zoneName(zone, m_table.players())
               : QString();
}

AccessibleText TableView::accessibleTextOf(const ZoneLayout& zone) const {
    if (zone.arrangement == Arrangement::OffTable || zoneName(zone.zone).isEmpty()) {
        return {};
    }
    return {QAccessible::List,
            [this, zone] {
                const LanguageScope holders(zone.language);
                return zoneName(zone.zone);
            },
            [this, zone] {
                const LanguageScope holders(zone.language);
                return describeZone(zone, m_table.cards().zones()[zone.zone], m_game->presenter);
            }};
}

void TableView::drop(int row, QPointF centre) {
    m_over->clearMask();
    if (const auto target = hitTest().targetAt(centre, m_targets, HitTest::Reach::Drag)) {
        emit cardBrought(row, *target);
    } else if (m_targets.empty()) { // a whole pile is being chosen, and dragging a card chooses it too
        m_table.cards().setData(m_table.cards().index(row), Qt::Checked, Qt::CheckStateRole);
    }
    markTargets();
}

void TableView::showEffect(qreal elapsed) {
    if (m_reducedMotion || elapsed >= m_effectLength) {
        m_effectView->hide();
    } else if (m_effect) {
        QRectF card = m_cards->whereIs(m_effect->zone, m_effect->face);
        if (card.isEmpty()) {
            card = std::ranges::find(m_layout.zones, m_effect->zone, &ZoneLayout::zone)->area;
        }
        const QRectF& portrait = m_layout.seats[m_effect->seat].portrait;
        QLineF arm(portrait.center(), card.center());
        arm.setLength(portrait.width() / 2);
        m_effectView->showEffect(skinOf(m_game->kind),
                                 {m_effect->code, arm.p2(), card, elapsed / m_effectLength});
    } else if (m_hasConfetti) {
        m_effectView->showConfetti(elapsed / m_effectLength);
    }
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

} // namespace gavestan
