#include "ui/review/review_dialog.h"

#include "ui/kit/shapes.h"
#include "ui/learn/why_dialog.h"
#include "ui/review/chance_chart.h"
#include "ui/review/mistakes_panel.h"
#include "ui/review/moment_button.h"

namespace gavestan {

namespace {

// In an upright window the highlights go under the mistakes, and not beside them.
constexpr QSizeF wideReview(1220, 660);
constexpr QSizeF uprightReview(828, 1010);

} // namespace

ReviewDialog::ReviewDialog(Reviewer& reviewer, ReplayController& controller, QWidget* parent)
    : Dialog([] { return Tr::tr("The chance to win, move by move"); },
             isPortrait(screenFrame(parent->size())) ? uprightReview : wideReview, parent),
      m_controller(controller),
      m_coaching(uiOf(*controller.replay().record().transcript.kind).coaching) {
    if (reviewer.result()) {
        addReview(*reviewer.result());
        return;
    }
    addProgress(reviewer);
    connect(this, &Dialog::dismissed, &reviewer, &Reviewer::cancel);
    connect(&reviewer, &Reviewer::finished, this, [this, &reviewer] {
        const bool hadFocus = isAncestorOf(window()->focusWidget());
        addReview(*reviewer.result());
        if (hadFocus) {
            takeFocus();
        }
        qDeleteAll(std::exchange(m_waitingParts, {}));
    });
    reviewer.start();
}

void ReviewDialog::addProgress(Reviewer& reviewer) {
    const Phrase words = [] { return Tr::tr("Looking back over the game…"); };
    auto* bar = new CachedDrawing(
        [&reviewer](QPainter& painter, const QRectF& bounds) {
            drawShareBar(painter, bounds.adjusted(2, 2, -2, -2), reviewer.progress());
        },
        this);
    bar->setAccessibleText(
        {QAccessible::ProgressBar, words, [&reviewer] { return percent(reviewer.progress()); }});
    connect(&reviewer, &Reviewer::progressed, bar, &CachedDrawing::redraw);
    const qreal middle = panelSize().width() / 2;
    m_waitingParts = {put(makePicture("choice-review", this), {middle - 70, 150, 140, 140}),
                      put(makeLabel(words, {26, colour::ink}, this), {middle - 400, 304, 800, 50}),
                      put(bar, {middle - 300, 368, 600, 36}),
                      addButtonRow({{"cancel", [] { return Tr::tr("Cancel"); }, "choice-cancel"}}).first()};
}

void ReviewDialog::addReview(const Review& review) {
    auto* chart = put(new ChanceChart(review.points, m_controller.players(), this),
                      {24, 70, panelSize().width() - 48, 226});
    chart->setObjectName("chart");
    chart->setValue(review.turningPoint ? static_cast<int>(review.turningPoint->point) : 0);
    chart->show();
    connect(chart, &ChanceChart::chosen, this, &ReviewDialog::jumpTo);
    addMistakes(review);
    addMoments(review);
    addButton({"done", [] { return Tr::tr("Watch the replay"); }, "choice-replay"}, Button::Look::Main,
              {254, panelSize().height() - 78, 320, 64})
        ->show();
    setFirstFocus(chart);
}

void ReviewDialog::addMistakes(const Review& review) {
    if (m_controller.players().peoplesChairs().empty()) {
        return;
    }
    auto* panel = put(new MistakesPanel(review.mistakes, m_coaching, m_controller.players(), this),
                      {{24, 300}, MistakesPanel::designSize});
    panel->show();
    connect(panel, &MistakesPanel::showWanted, this, [this, panel](std::size_t position) {
        const Review::Mistake mistake = *panel->shown();
        m_controller.setSeenBy(mistake.seat);
        jumpTo(position);
        m_controller.sayAside(
            [words = &m_coaching, advice = mistake.advice, players = m_controller.players()] {
                return Tr::tr("Better: %1. %2")
                    .arg(words->lookOf(advice.best().moves).words, words->reason(advice, players));
            });
    });
    connect(panel, &MistakesPanel::whyWanted, this, [this, panel] {
        auto* why = new WhyDialog(m_coaching, panel->shown()->advice, this);
        why->open();
    });
    connect(panel, &MistakesPanel::tryAgainWanted, this, &ReviewDialog::tryAgainWanted);
}

void ReviewDialog::addMoments(const Review& review) {
    const Players& players = m_controller.players();
    const QRectF heading =
        panelSize() == uprightReview ? QRectF(24, 578, 780, 52) : QRectF(816, 300, 380, 52);
    qreal top = heading.bottom();
    const auto add = [&](const std::function<MomentWords()>& words, std::size_t position) {
        auto* button = put(new MomentButton(words, this),
                           {heading.left(), std::exchange(top, top + 98), heading.width(), 98});
        button->setObjectName("moment");
        button->show();
        connect(button, &MomentButton::clicked, this, [this, position] {
            jumpTo(position - 1);
            m_controller.stepOn();
        });
    };
    if (const auto turn = review.turningPoint) {
        const Review::Point& after = review.points.at(turn->point);
        add(
            [players, seat = turn->seat, from = review.points.at(turn->point - 1).outlook[turn->seat],
             to = after.outlook[turn->seat]] {
                return MomentWords{"choice-review", Tr::tr("Turning point"),
                                   Tr::tr("%1's chance went from %2 to %3.")
                                       .arg(playerName(players[seat]), percent(from), percent(to))};
            },
            after.position);
    }
    for (const Review::Moment& moment : review.moments) {
        add([this, feat = moment.feat] { return m_coaching.moment(feat, m_controller.players()); },
            moment.position);
    }
    if (review.turningPoint || !review.moments.empty()) {
        put(makeLabel([] { return Tr::tr("Highlights"); }, {22, colour::ink, Align::Start}, this),
            heading.adjusted(8, 0, -8, 0))
            ->show();
    }
}

void ReviewDialog::jumpTo(std::size_t position) {
    dismiss();
    m_controller.seek(position);
}

} // namespace gavestan
