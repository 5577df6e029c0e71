#include "ui/learn/rules_dialog.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/learn/pictures.h"
#include "ui/present/game_wording.h"

namespace gavestan {
namespace {

/// The room between the title and the buttons.
QRectF pageOf(QSizeF panel) {
    return {24, 72, panel.width() - 48, panel.height() - 164};
}

void drawRule(QPainter& painter, const QRectF& bounds, int number, const IllustratedRule& rule) {
    const MatFrame at{grown(bounds, -4), readingDirection()};
    fillRounded(painter, at.mat, 14, colour::tile);
    const qreal pictures = std::min(190.0, at.width() * 0.28);
    drawPictures(painter, at(26, 10, pictures, at.mat.height() - 20), rule.pictures);
    drawText(painter, at(pictures + 38, 4, at.mat.width() - pictures - 48, at.mat.height() - 8), rule.words,
             {21, colour::ivory, Align::Start});
    drawBadge(painter, at(-2, -2, 32, 32), number);
}

} // namespace

RulesDialog::RulesDialog(const GameUi& game, const Options& options, const Players& players, QWidget* parent)
    : Dialog(
          [&game, options, seatCount = players.seatCount()] {
              return Tr::tr("%1: %2").arg(game.wording.title(), rulesInWords(game.kind, options, seatCount));
          },
          roomIn(*parent).boundedTo({1220, isPortrait(screenFrame(parent->size())) ? 1240.0 : 720.0}),
          parent) {
    addRules(game.rulebook, options);
    addOrigins(game.rulebook);
    RadioRow pages{
        .name = "page",
        .labels = {[] { return Tr::tr("How to play"); }, [] { return Tr::tr("Booklet and Family"); }},
        .choose = [this](int page) { showPage(page); }};
    if (players.headStart() != HeadStart()) {
        addHeadStarts(game.rulebook, players);
        pages.labels.emplace_back([] { return Tr::tr("Head starts"); });
    }
    addRadioRow(
        {28, panelSize().height() - 80, std::min(760.0, panelSize().width() - 260), 62},
        [] { return Tr::tr("Rules"); }, pages);
    setFirstFocus(addButton({"done", [] { return Tr::tr("OK"); }, "choice-done"}, Button::Look::Main,
                            {panelSize().width() - 218, panelSize().height() - 82, 190, 66}));
    showPage(0);
}

void RulesDialog::addRules(const Rulebook& book, const Options& options) {
    const QRectF rulesPage = pageOf(panelSize());
    const int columns = rulesPage.width() > rulesPage.height() ? 2 : 1;
    const QSizeF cell(rulesPage.width() / columns, rulesPage.height() * columns / Rulebook::mostRules);
    const std::size_t count = book.rules(options).size();
    for (std::size_t number = 0; number < count; ++number) {
        const auto rule = [&book, options, number] { return book.rules(options).at(number); };
        const auto [row, column] = std::div(static_cast<int>(number), columns);
        auto* drawing = new CachedDrawing(
            [=](QPainter& painter, const QRectF& bounds) {
                drawRule(painter, bounds, static_cast<int>(number) + 1, rule());
            },
            this);
        drawing->setAccessibleText({QAccessible::StaticText, [rule] { return rule().words; }});
        m_pages[0].append(
            put(drawing, {rulesPage.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell}));
    }
}

void RulesDialog::addOrigins(const Rulebook& book) {
    const auto add = [&](const QString& art, const Phrase& heading, QString RuleOrigins::* part) {
        addSection(1, {[art](QPainter& painter, const QRectF& place) { drawArt(painter, place, art); },
                       heading, [&book, part] { return book.origins().*part; }});
    };
    add("rules-booklet", [] { return Tr::tr("What the booklet says"); }, &RuleOrigins::booklet);
    add("rules-house", [] { return Tr::tr("What we had to decide"); }, &RuleOrigins::rulings);
    add("rules-family", [] { return Tr::tr("What Family adds, and why"); }, &RuleOrigins::family);
}

void RulesDialog::addHeadStarts(const Rulebook& book, const Players& players) {
    for (const Clovers clovers : std::span(allClovers).subspan(1)) {
        Seats holders;
        std::ranges::copy_if(allSeats(players.seatCount()), std::back_inserter(holders),
                             [&](Seat seat) { return players[seat].clovers == clovers; });
        addSection(2, {[clovers](QPainter& painter, const QRectF& place) {
                           drawClovers(painter, place.center(), 50, clovers);
                       },
                       [=] {
                           return holders.empty() ? cloversInWords(clovers)
                                                  : Tr::tr("%1: %2").arg(cloversInWords(clovers),
                                                                         playerNames(players, holders));
                       },
                       [&book, clovers, seatCount = players.seatCount()] {
                           return book.headStart(clovers, seatCount);
                       }});
    }
}

void RulesDialog::addSection(int page, const Section& section) {
    const QRectF rulesPage = pageOf(panelSize());
    const qreal height = rulesPage.height() / 3;
    const auto draw = [=](QPainter& painter, const QRectF& bounds) {
        const MatFrame at{grown(bounds, -4), readingDirection()};
        fillRounded(painter, at.mat, 14, colour::tile);
        section.picture(painter, at(24, height / 2 - 54, 100, 100));
        drawText(painter, at(148, 8, at.width() - 164, 40), section.heading(),
                 {26, colour::saffron, Align::Start});
        drawText(painter, at(148, 48, at.width() - 164, height - 62), section.words(),
                 {22, colour::ivory, Align::Start});
    };
    QList<QWidget*>& parts = m_pages.at(page);
    auto* drawing = put(new CachedDrawing(draw, this),
                        {rulesPage.left(), rulesPage.top() + height * static_cast<qreal>(parts.size()),
                         rulesPage.width(), height});
    drawing->setAccessibleText({QAccessible::StaticText, section.heading, section.words});
    parts.append(drawing);
}

void RulesDialog::showPage(int page) {
    for (int number = 0; const QList<QWidget*>& parts : m_pages) {
        for (QWidget* part : parts) {
            part->setVisible(number == page);
        }
        ++number;
    }
}

LessonEndDialog::LessonEndDialog(const Lesson& lesson, QWidget* parent)
    : Dialog([] { return Tr::tr("Well done!"); }, {740, 490}, parent) {
    put(new CachedDrawing(
            [&lesson](QPainter& painter, const QRectF& bounds) {
                drawPictures(painter, bounds, lesson.closing().pictures);
            },
            this),
        {50, 82, 640, 130});
    put(makeLabel([&lesson] { return lesson.closing().words; }, {26, colour::ink}, this),
        {32, 224, 676, 168});
    const QList<Button*> actions = addButtonRow(
        {{"again", [] { return Tr::tr("Play a real game"); }, "choice-continue",
          [this] { emit playWanted(); }},
         {"see-table", [] { return Tr::tr("See the table"); }, "choice-play-all"},
         {"go-home", [] { return Tr::tr("Home"); }, "choice-home", [this] { emit homeWanted(); }}});
    setFirstFocus(actions.at(1)); // as on the results
}

} // namespace gavestan
