#include "ui/screens/replay/mistakes_panel.h"

#include "ui/kit/art.h"
#include "ui/kit/layouts.h"
#include "ui/kit/shapes.h"
#include "ui/present/table_layout.h"
#include "ui/table/illustrations.h"

#include <QButtonGroup>

namespace gavestan {
namespace {

constexpr qreal chooserSide = 52;

void drawChoice(QPainter& painter, const QRectF& place, const QString& caption, const MovesLook& look,
                bool isBetter) {
    const MatLayout at{place, readingDirection()};
    const qreal illustration = 14 + 42.0 * static_cast<qreal>(look.illustration.size());
    fillRounded(painter, place, 12, isBetter ? colour::litMat : colour::bar);
    drawIllustration(painter, at(8, 7, illustration, place.height() - 14), look.illustration);
    drawText(painter, at(illustration + 16, 4, place.width() - illustration - 22, place.height() - 8),
             look.illustration.front().isCard() ? caption : caption + u'\n' + look.words,
             {21, isBetter ? colour::ink : colour::ivory, Align::Start});
}

} // namespace

MistakesPanel::MistakesPanel(std::vector<Review::Mistake> mistakes, const Coaching& coaching, Players players,
                             Canvas* canvas)
    : Canvas(canvas),
      m_mistakes(std::move(mistakes)),
      m_coaching(coaching),
      m_players(std::move(players)),
      m_person(m_players.peoplesChairs().front()) {
    addChoosers();
    m_card = new CachedDrawing(std::bind_front(&MistakesPanel::draw, this), this);
    m_card->setAccessibleText({QAccessible::StaticText, [this] { return inWords(); }});
    const auto add = [this](const QString& name, const Phrase& label, const QString& art,
                            void (MistakesPanel::*signal)(std::size_t)) {
        Button* button = m_actions.emplaceBack(new Button(Button::Look::Second, label, art, this));
        button->setObjectName(name);
        connect(button, &Button::clicked, this, [this, signal] { emit(this->*signal)(shown()->position); });
    };
    add("why", Tr::phrase("Why?"), "choice-why", &MistakesPanel::whyWanted);
    add("show-mistake", Tr::phrase("Show me"), "choice-look", &MistakesPanel::showWanted);
    add("try-again", Tr::phrase("Try again from here"), "choice-undo", &MistakesPanel::tryAgainWanted);
    showChosen();
}

const Review::Mistake* MistakesPanel::shown() const {
    const std::vector<const Review::Mistake*> own = mistakesOf(m_person);
    return own.empty() ? nullptr : own.at(static_cast<std::size_t>(m_rank));
}

void MistakesPanel::arrange() {
    std::vector<lay::Share> choosers;
    for (Button* person : std::as_const(m_people)) {
        choosers.push_back({lay::box(person, {chooserSide, chooserSide}), 0});
    }
    choosers.insert(choosers.end(), {{lay::gap(8), 0}, {lay::strip(m_heading, chooserSide)}});
    for (Button* rank : std::as_const(m_ranks)) {
        choosers.push_back({lay::box(rank, {chooserSide + 10, chooserSide}), 0});
    }
    lay::put(lay::row(choosers, 0), frame());
    place(m_card, frame().adjusted(0, chooserSide, 0, 0));
    if (shown() != nullptr) {
        const lay::Items actions = lay::strips(m_actions, 56);
        lay::put(lay::row({{actions[0], 5}, {actions[1], 6}, {actions[2], 9}}, 2),
                 frame().adjusted(12, 212, -12, 0));
    }
}

void MistakesPanel::addChoosers() {
    const auto add = [this](QButtonGroup* group, const QString& name, const Phrase& label, const QString& art,
                            const std::function<void()>& choose) {
        auto* button = new Button(Button::Look::Radio, label, art, this);
        button->setObjectName(name);
        button->setCheckable(true);
        button->setChecked(group->buttons().isEmpty());
        group->addButton(button);
        connect(button, &Button::clicked, this, [this, choose] {
            choose();
            showChosen();
        });
        return button;
    };
    const Seats people = m_players.peoplesChairs();
    auto* persons = new QButtonGroup(this);

    for (const Seat seat : people.size() > 1 ? people : Seats()) {
        m_people
            .emplaceBack(add(
                persons, "mistakes-of-" + QString::number(numberOf(seat)),
                [this, seat] { return playerName(m_players[seat]); }, portraitArt(m_players[seat].portrait),

                [this, seat] {
                    m_person = seat;
                    m_rank = 0;
                }))
            ->showArtOnly();
    }
    m_heading = new Label(
        [this] { return Tr::tr("Where %1 could have done better").arg(playerName(m_players[m_person])); },
        {22, colour::ink, Align::Start}, this);
    auto* ranks = new QButtonGroup(this);
    for (int rank = 0; rank < mostForAPerson; ++rank) {
        m_ranks.append(add(
            ranks, "mistake-" + QString::number(rank), [rank] { return digits(rank + 1); }, {},
            [this, rank] { m_rank = rank; }));
    }
}

std::vector<const Review::Mistake*> MistakesPanel::mistakesOf(Seat person) const {
    std::vector<const Review::Mistake*> own;
    for (const Review::Mistake& mistake : m_mistakes) {
        if (mistake.seat == person) {
            own.push_back(&mistake);
        }
    }
    return own;
}

void MistakesPanel::showChosen() {
    const auto count = std::ssize(mistakesOf(m_person));
    for (int rank = 0; rank < mostForAPerson; ++rank) {
        m_ranks[rank]->setVisible(count > 1 && rank < count);
    }
    m_ranks[m_rank]->setChecked(true);
    for (Button* action : std::as_const(m_actions)) {
        action->setVisible(count > 0);
    }
    arrange();
    m_heading->redraw();
    m_card->redraw();
}

void MistakesPanel::draw(QPainter& painter, const QRectF& bounds) const {
    const MatLayout at{grown(bounds, -3), readingDirection()};
    fillRounded(painter, at.mat, 14, colour::tile);
    const Review::Mistake* mistake = shown();
    if (mistake == nullptr) {
        drawArt(painter, at(40, 50, 116, 116), "choice-done");
        drawText(painter, at(180, 20, at.width() - 204, 176), inWords(), {26, colour::ivory, Align::Start});
        return;
    }
    const Advice& advice = mistake->advice;
    drawText(painter, at(16, 4, at.width() - 32, 66), m_coaching.reason(advice, m_players), {23});
    const qreal half = at.width() / 2 - 15;
    drawChoice(painter, at(10, 74, half, 76), Tr::tr("Chosen"),
               m_coaching.lookOf(mistake->chosen, advice.today), false);
    drawChoice(painter, at(half + 20, 74, half, 76), Tr::tr("Better"),
               m_coaching.lookOf(advice.best().moves, advice.today), true);
}

QString MistakesPanel::inWords() const {
    const Review::Mistake* mistake = shown();
    if (mistake == nullptr) {
        return Tr::tr("Nothing! Judged by what could be seen at the time, no move was a clear mistake.");
    }
    const Advice& advice = mistake->advice;
    return QStringList{
        m_coaching.reason(advice, m_players),
        Tr::tr("%1: %2").arg(Tr::tr("Chosen"), m_coaching.lookOf(mistake->chosen, advice.today).words),
        Tr::tr("%1: %2").arg(Tr::tr("Better"), m_coaching.lookOf(advice.best().moves, advice.today).words)}
        .join(Tr::tr("; "));
}

} // namespace gavestan
