#include "ui/table/notice_views.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/present/descriptions.h"
#include "ui/table/notices.h"

namespace gavestan {

NoticeViews::NoticeViews(TableModel& table, Canvas& under, Canvas& among)
    : m_table(table), m_announcer(new Announcer(&under)) {
    addDesk(under);
    addPrompt(under);
    addReadouts(under, among);
}

void NoticeViews::setLayout(const TableLayout& layout, const GameUi& game, const QColor& mat) {
    m_mat = mat;
    m_game = &game;
    m_layout = &layout;
    const auto show = [](QWidget* widget, const QRectF& place, qreal margin = 0) {
        Canvas::of(*widget).place(widget, grown(place, margin))->setVisible(!place.isEmpty());
    };
    show(m_desk, layout.desk, matEdge);
    m_desk->update();
    show(m_prompt, layout.prompt);
    show(m_tally, layout.tally);
    show(m_tallyButton, layout.tally, 3);
    show(m_meter, layout.meter, 8);
    m_prompt->update();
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
    if (m_table.textPreferences().needsPictures && m_table.asking() == Asking::APerson && !m_table.aside()) {
        prompt.pictures = m_table.questionPictures();
    }
    return prompt;
}

void NoticeViews::addDesk(Canvas& under) {
    const auto draw = [this](QPainter& painter, const QRectF&) {
        const std::optional<Seat> holder = m_table.facing().holder;
        drawMat(painter, m_layout->desk, m_mat, holder ? 1 : 0);
        if (holder && !m_layout->deskPortrait.isEmpty()) {
            drawArt(painter, m_layout->deskPortrait, portraitArt(m_table.players()[*holder].portrait));
        }
    };
    m_desk = new PlainDrawing(draw, &under);
    m_desk->hide();
}

void NoticeViews::addPrompt(Canvas& under) {
    m_prompt = new PlainDrawing(
        [this](QPainter& painter, const QRectF& place) {
            const LanguageScope readers(m_table.textPreferences());
            drawPrompt(painter, place, prompt());
        },
        &under);
    m_prompt->setObjectName("prompt");
    m_prompt->setAccessibleText({QAccessible::StaticText, [this] { return m_table.line(); }});
    m_prompt->hide();

    connect(&m_table, &TableModel::wordsChanged, m_prompt, qOverload<>(&QWidget::update));
    connect(&m_table.seats(), &SeatModel::modelReset, m_announcer, &Announcer::forget);
    connect(&m_table, &TableModel::said, m_announcer, &Announcer::announce);
}

void NoticeViews::addReadouts(Canvas& under, Canvas& among) {
    const CardTally& tally = m_table.readouts().tally;
    const std::optional<Meter>& meter = m_table.readouts().meter;
    m_tally = new CachedDrawing(
        [this, &tally](QPainter& painter, const QRectF& place) {
            drawTally(painter, place, tally, m_game->presenter, m_mat);
        },
        &under);
    m_tallyButton = new HotSpot("tally", [&tally] { return textOf(tally.title); }, &among);
    m_tallyButton->setDescription([this, &tally] {
        return m_game != nullptr ? describeTally(tally.counts, m_game->presenter) : QString();
    });
    connect(m_tallyButton, &HotSpot::clicked, this, &NoticeViews::tallyOpened);
    m_meter = new CachedDrawing(
        [this, &meter](QPainter& painter, const QRectF&) {
            const LanguageScope owners(m_table.facing().own);
            if (meter) {
                skinOf(m_game->kind).drawMeter(painter, *m_layout, *meter);
            }
        },
        &under);
    m_meter->setAccessibleText({QAccessible::StaticText, [this, &meter] {
                                    const LanguageScope owners(m_table.facing().own.language);
                                    return meter ? meter->description() : QString();
                                }});
    for (QWidget* readout : QList<QWidget*>{m_tally, m_tallyButton, m_meter}) {
        readout->hide();
    }
    connect(&m_table, &TableModel::readoutsChanged, this, [this, &tally] {
        // While the strip is empty, as it is during the deal, a click there is a click on the carpet.
        m_tallyButton->setUsable(!tally.counts.empty());
        if (std::exchange(m_counts, tally.counts) != tally.counts) {
            m_tally->redraw();
        }
        m_meter->redraw();
    });
    const auto announceMeter = [this] {
        if (m_meter->isVisible()) {
            m_announcer->announce(textOf(m_meter->accessibleText().name));
        }
    };
    // Queued, so that the meter has caught up.
    connect(&m_table.cards(), &CardModel::chosenByPerson, this, announceMeter, Qt::QueuedConnection);
}

} // namespace gavestan
