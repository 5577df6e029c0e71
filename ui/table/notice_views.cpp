#include "ui/table/notice_views.h"

#include "ui/kit/shapes.h"
#include "ui/table/descriptions.h"
#include "ui/table/notices.h"

namespace gavestan {

NoticeViews::NoticeViews(TableModel& table, Canvas& under, Canvas& among)
    : m_table(table), m_announcer(new Announcer(&under)) {
    addPrompt(under);
    addAids(under, among);
}

void NoticeViews::setLayout(const TableLayout& layout, const GameUi& game, const QColor& mat) {
    m_mat = mat;
    m_game = &game;
    m_layout = &layout;
    const auto show = [](QWidget* widget, const QRectF& place, qreal margin = 0) {
        Canvas::of(*widget).place(widget, grown(place, margin))->setVisible(!place.isEmpty());
    };
    show(m_prompt, layout.prompt);
    show(m_unseen, layout.unseen);
    show(m_unseenButton, layout.unseen, 3);
    show(m_ownTotal, layout.ownTotal | layout.ownBar, 4);
    m_prompt->redraw();
}

Prompt NoticeViews::prompt() const {
    const std::optional<Seat> subject = m_table.subject();
    Prompt prompt{m_table.lineToWord(), m_layout->promptLook,
                  subject ? portraitArt(m_table.players()[*subject].portrait) : QString(),
                  m_table.textPreferences().isLarge, languagesAt(m_table.players())};
    if (m_table.aside()) {
        prompt.portrait = QStringLiteral("choice-why");
    } else if (prompt.look == PromptLook::Question) {
        prompt.line = m_table.question(); // a lesson or a hint has a place of its own
    }
    return prompt;
}

void NoticeViews::addPrompt(Canvas& under) {
    m_prompt = new CachedDrawing(
        [this](QPainter& painter, const QRectF& place) {
            const LanguageScope readers(m_table.textPreferences());
            drawPrompt(painter, place, prompt());
        },
        &under);
    m_prompt->setObjectName("prompt");
    m_prompt->setAccessibleText({QAccessible::StaticText, [this] { return m_table.line(); }});
    m_prompt->hide();

    connect(&m_table, &TableModel::wordsChanged, m_prompt, &CachedDrawing::redraw);
    connect(&m_table.seats(), &SeatModel::modelReset, m_announcer, &Announcer::forget);
    connect(&m_table, &TableModel::said, m_announcer, &Announcer::announce);
}

void NoticeViews::addAids(Canvas& under, Canvas& among) {
    m_unseen = new CachedDrawing(
        [this](QPainter& painter, const QRectF& place) {
            drawUnseen(painter, place, m_table.aids(), m_game->presenter, m_mat);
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
        [this](QPainter& painter, const QRectF&) {
            const LanguageScope owners(m_table.seating().own);
            skinOf(m_game->kind).drawOwnTotal(painter, *m_layout, m_table.aids());
        },
        &under);
    m_ownTotal->setAccessibleText({QAccessible::StaticText, [this] {
                                       const LanguageScope owners(m_table.seating().own.language);
                                       return m_game != nullptr
                                                  ? describeOwnTotal(m_table.aids(), m_game->wording)
                                                  : QString();
                                   }});
    for (CachedDrawing* aid : {m_unseen, m_ownTotal}) {
        aid->hide();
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
