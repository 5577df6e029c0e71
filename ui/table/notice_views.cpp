#include "ui/table/notice_views.h"

#include "ui/kit/shapes.h"
#include "ui/table/descriptions.h"
#include "ui/table/notices.h"
#include "ui/table/tally_bar.h"

namespace gavestan {

NoticeViews::NoticeViews(TableModel& table, Canvas& under, Canvas& among, Canvas& over)
    : m_table(table), m_announcer(new Announcer(&under)) {
    addPrompt(under);
    addAids(under, among, over);
}

void NoticeViews::setLayout(const TableLayout& layout, const GameUi& game) {
    m_game = &game;
    m_ownTrack = layout.ownBar;
    m_mostPoints = layout.seats[m_table.seating().bottom].mostPoints;
    const auto show = [](QWidget* widget, const QRectF& place, qreal margin = 0) {
        Canvas::of(*widget).place(widget, grown(place, margin))->setVisible(!place.isEmpty());
    };
    show(m_prompt, layout.prompt);
    show(m_note, layout.note);
    show(m_unseen, layout.unseen);
    show(m_unseenButton, layout.unseen, 3);
    show(m_ownTotal, layout.ownTotal);
    show(m_ownBar, layout.ownBar, 2 * tallyBarFringe);
}

void NoticeViews::addPrompt(Canvas& under) {
    m_prompt = new CachedDrawing(
        [this](QPainter& painter, const QRectF& place) {
            const LanguageScope readers(m_table.textPreferences().language);
            drawPrompt(painter, place,
                       {m_table.line(), m_table.aside() ? "choice-why" : m_table.seats().litPortrait(),
                        m_table.textPreferences().isLarge});
        },
        &under);
    m_prompt->setObjectName("prompt");
    m_prompt->setAccessibleText({QAccessible::StaticText, [this] { return m_table.line(); }});
    m_note = new CachedDrawing(
        [this](QPainter& painter, const QRectF& place) {
            drawNote(painter, place, m_table.note(), skinOf(m_game->kind));
        },
        &under);
    m_note->setAccessibleText({QAccessible::StaticText, [this] { return m_table.note(); }});

    connect(&m_table, &TableModel::wordsChanged, m_prompt, &CachedDrawing::redraw);
    connect(&m_table.seats(), &SeatModel::lightMoved, m_prompt, &CachedDrawing::redraw);
    connect(&m_table, &TableModel::wordsChanged, m_note, &CachedDrawing::redraw);
    connect(&m_table.seats(), &SeatModel::modelReset, m_announcer, &Announcer::forget);
    connect(&m_table, &TableModel::said, this, [this] { m_announcer->announce(m_table.line()); });
}

void NoticeViews::addAids(Canvas& under, Canvas& among, Canvas& over) {
    m_unseen = new CachedDrawing(
        [this](QPainter& painter, const QRectF& place) {
            drawUnseen(painter, place, m_table.aids(), m_game->presenter);
        },
        &under);
    m_unseenButton = new HotSpot("unseen", [] { return Tr::tr("Not seen yet"); }, &among);
    m_unseenButton->setDescription(
        [this] { return m_game != nullptr ? describeUnseen(m_table.aids(), m_game->presenter) : QString(); });
    m_unseenButton->hide();
    // While the strip is empty, as it is during the deal, a click there is a click on the carpet.
    m_unseenButton->setUsable(false);
    connect(&m_table, &TableModel::aidsChanged, this,
            [this] { m_unseenButton->setUsable(!m_table.aids().unseen.empty()); });
    connect(m_unseenButton, &HotSpot::clicked, this, &NoticeViews::unseenOpened);

    m_ownTotal = new CachedDrawing(
        [this](QPainter& painter, const QRectF& place) {
            const LanguageScope owners(m_table.seating().own.language);
            drawOwnTotal(painter, place, m_table.aids(), skinOf(m_game->kind));
        },
        &under);
    m_ownTotal->setAccessibleText({QAccessible::StaticText, [this] {
                                       const LanguageScope owners(m_table.seating().own.language);
                                       return m_game != nullptr
                                                  ? describeOwnTotal(m_table.aids(), m_game->wording)
                                                  : QString();
                                   }});
    m_ownBar = new CachedDrawing(
        [this](QPainter& painter, const QRectF&) {
            if (const MemoryAids& aids = m_table.aids(); aids.ownTotal) {
                drawTallyBar(painter, m_ownTrack,
                             {static_cast<qreal>(*aids.ownTotal), m_mostPoints, aids.limits,
                              skinOf(m_game->kind).limitArt(), !aids.isLimitCertain});
            }
        },
        &over);
    for (CachedDrawing* aid : {m_unseen, m_ownTotal, m_ownBar}) {
        connect(&m_table, &TableModel::aidsChanged, aid, &CachedDrawing::redraw);
    }
    connect(
        &m_table.cards(), &CardModel::chosenByPerson, this,
        [this] {
            if (m_ownTotal->isVisible()) {
                m_announcer->announce(textOf(m_ownTotal->accessibleText().name));
            }
        },
        Qt::QueuedConnection); // once the total has caught up
}

} // namespace gavestan
