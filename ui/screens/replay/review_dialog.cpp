#include "ui/screens/replay/review_dialog.h"

#include "ui/kit/shapes.h"
#include "ui/parts/why_dialog.h"
#include "ui/screens/replay/chance_chart.h"
#include "ui/screens/replay/mistakes_panel.h"
#include "ui/words/side_wording.h"

namespace gavestan {

ReviewDialog::ReviewDialog(Reviewer& reviewer, ReplayController& controller, QWidget* parent)
    : Dialog(Tr::phrase("The chance to win, move by move"), 1220, parent),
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
        for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            part->show();
        }
        if (hadFocus) {
            takeFocus();
        }
        qDeleteAll(std::exchange(m_waitingParts, {}));
        arrange();
    });
    reviewer.start();
}

void ReviewDialog::addProgress(Reviewer& reviewer) {
    const Phrase words = Tr::phrase("Looking back over the game…");
    auto* bar = new CachedDrawing(
        [&reviewer](QPainter& painter, const QRectF& bounds) {
            drawShareBar(painter, bounds.adjusted(2, 2, -2, -2), reviewer.progress());
        },
        this);
    bar->setAccessibleText(
        {QAccessible::ProgressBar, words, [&reviewer] { return percent(reviewer.progress()); }});
    connect(&reviewer, &Reviewer::progressed, bar, &CachedDrawing::redraw);
    QWidget* art = makeArt("choice-review", this);
    Label* label = addLabel(words, {26, colour::ink});
    m_waitingParts = {art, label, bar, addButtonRow({cancel()}).first()};
    setBody([=](qreal /*width*/) {
        return lay::column({lay::gap(60), lay::box(art, {140, 140}), lay::words(label),
                            lay::box(bar, {600, 36}), lay::gap(100)},
                           16);
    });
}

void ReviewDialog::addReview(const Review& review) {
    auto* chart = new ChanceChart(review.points, m_controller.players(), this);
    chart->setObjectName("chart");
    chart->setValue(review.turningPoint ? static_cast<int>(review.turningPoint->point) : 0);
    connect(chart, &ChanceChart::chosen, this, &ReviewDialog::jumpTo);
    Canvas* mistakes = addMistakes(review);
    const QList<MomentButton*> moments = addMoments(review);
    Label* heading =
        moments.isEmpty() ? nullptr : addLabel(Tr::phrase("Highlights"), {22, colour::ink, Align::Start});
    Button* watch = addButton({"done", Tr::phrase("Watch the replay"), "choice-replay"}, Button::Look::Main);
    setBody([=, this](qreal /*width*/) {
        lay::Item panel = lay::panel(mistakes, MistakesPanel::designHeight);
        lay::Items list{lay::words(heading, 48)};
        for (MomentButton* moment : moments) {
            list.push_back(lay::fitted(moment, std::bind_front(&MomentButton::heightFor, moment)));
        }
        list.push_back(lay::rest());
        lay::Item highlights = lay::column(list, 0);
        lay::Item way = lay::box(watch, {320, 64});
        return lay::column({lay::strip(chart, 226),
                            isUpright() ? lay::column({panel, highlights, way})
                                        : lay::row({{lay::column({panel, way}), 2}, {highlights}}, 12)});
    });
    setFirstFocus(chart);
}

Canvas* ReviewDialog::addMistakes(const Review& review) {
    if (m_controller.players().peoplesChairs().empty()) {
        return nullptr;
    }
    auto* panel = new MistakesPanel(review.mistakes, m_coaching, m_controller.players(), this);
    connect(panel, &MistakesPanel::showWanted, this, [this, panel](std::size_t position) {
        const Review::Mistake mistake = *panel->shown();
        m_controller.setSeenBy(mistake.seat);
        jumpTo(position);
        m_controller.sayAside([words = &m_coaching, advice = mistake.advice,
                               players = m_controller.players()] {
            return Tr::tr("Better: %1. %2")
                .arg(words->lookOf(advice.best().moves, advice.today).words, words->reason(advice, players));
        });
    });
    connect(panel, &MistakesPanel::whyWanted, this, [this, panel] {
        auto* why = new WhyDialog(m_coaching, panel->shown()->advice, this);
        why->open();
    });
    connect(panel, &MistakesPanel::tryAgainWanted, this, &ReviewDialog::tryAgainWanted);
    return panel;
}

QList<MomentButton*> ReviewDialog::addMoments(const Review& review) {
    const Players& players = m_controller.players();
    QList<MomentButton*> moments;
    const auto add = [&](const std::function<MomentWords()>& words, std::size_t position) {
        auto* button = new MomentButton(words, this);
        button->setObjectName("moment");
        moments.append(button);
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
                                   (players.sides().empty() ? Tr::tr("%1's chance went from %2 to %3.")
                                                            : Tr::tr("%1: the chance went from %2 to %3."))
                                       .arg(partyName(players, seat), percent(from), percent(to))};
            },
            after.position);
    }
    for (const Review::Moment& moment : review.moments) {
        add([this, feat = moment.feat] { return m_coaching.moment(feat, m_controller.players()); },
            moment.position);
    }
    return moments;
}

void ReviewDialog::jumpTo(std::size_t position) {
    dismiss();
    m_controller.seek(position);
}

} // namespace gavestan
