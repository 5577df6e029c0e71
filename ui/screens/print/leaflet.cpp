#include "ui/screens/print/leaflet.h"

#include "ui/kit/canvas.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/design_space.h"
#include "ui/present/game_ui.h"
#include "ui/table/illustrations.h"

#include <span>

namespace gavestan {
namespace {

constexpr int leafletTextSize = 40;

enum class Half : std::uint8_t { First, Second };

/// One half of the page, inside a frame. `First` is where reading starts.
QRectF drawPanel(const PaperPainter& paper, QSizeF page, Half half) {
    constexpr qreal halfTheFrame = 6;
    constexpr qreal fromTheFold = 36;
    const MatLayout at{grown({{}, page}, -paperMargin - halfTheFrame), readingDirection()};
    const qreal width = at.width() / 2 - fromTheFold;
    const QRectF panel = at(half == Half::First ? 0 : at.width() - width, 0, width, at.height());
    fillRounded(paper.painter(), panel, 30, paper.printed(colour::ivory),
                QPen(paper.printed(colour::lapis), 12));
    fillRounded(paper.painter(), grown(panel, -16), 18, Qt::transparent,
                QPen(paper.printed(colour::turquoise), 5));
    return grown(panel, -40);
}

void drawHeading(const PaperPainter& paper, QRectF& room, const QString& heading) {
    const QRectF band = takeTop(room, 96, 16);
    fillRounded(paper.painter(), band, 48, paper.printed(colour::saffron), QPen(colour::ink, 5));
    drawText(paper.painter(), grown(band, -12), heading, {54, colour::ink});
}

/// Gives each rule a row, with a line between. A row is as high as its words, and a share of what is left.
std::vector<QRectF> drawRows(const PaperPainter& paper, QRectF room, std::span<const IllustratedRule> rules,
                             qreal wordsWidth) {
    qreal spare = room.height();
    for (const IllustratedRule& rule : rules) {
        spare -= textHeight(rule.words, leafletTextSize, wordsWidth);
    }
    std::vector<QRectF> rows;
    for (const IllustratedRule& rule : rules) {
        if (!rows.empty()) {
            paper.painter().fillRect(QRectF(room.topLeft(), QSizeF(room.width(), 3)),
                                     paper.printed(colour::rope));
        }
        const qreal height =
            textHeight(rule.words, leafletTextSize, wordsWidth) + spare / static_cast<qreal>(rules.size());
        rows.push_back(takeTop(room, height, 0).adjusted(0, 20, 0, -16));
    }
    return rows;
}

/// Each has small illustration beside its words.
void drawSteps(const PaperPainter& paper, const QRectF& room, std::span<const IllustratedRule> steps) {
    constexpr qreal indent = 250;
    const std::vector<QRectF> rows = drawRows(paper, room, steps, room.width() - indent);
    for (std::size_t number = 0; number < steps.size(); ++number) {
        const MatLayout at{rows[number], readingDirection()};
        paper.drawIllustration(middleOf(at(0, 0, indent - 24, at.height()), {indent - 24, 160}),
                               steps[number].illustration);
        drawText(paper.painter(), at(indent, 0, at.width() - indent, at.height()), steps[number].words,
                 {leafletTextSize, colour::ink, Align::Start});
    }
}

/// Each has large illustration over its words. They are numbered if there is a number to begin with.
void drawRules(const PaperPainter& paper, const QRectF& room, std::span<const IllustratedRule> rules,
               std::optional<int> firstNumber = {}) {
    QPainter& painter = paper.painter();
    const std::vector<QRectF> rows = drawRows(paper, room, rules, room.width());
    for (int number = 0; const IllustratedRule& rule : rules) {
        const qreal wordsHeight = textHeight(rule.words, leafletTextSize, room.width());
        QRectF row = middleOf(rows.at(static_cast<std::size_t>(number)), {room.width(), wordsHeight + 340});
        drawText(painter, takeBottom(row, wordsHeight, 18), rule.words, {leafletTextSize, colour::ink});
        paper.drawIllustration(row.adjusted(90, 0, -90, 0), rule.illustration);
        if (firstNumber) {
            const QRectF disc = MatLayout{row, readingDirection()}(0, 0, 72, 72);
            fillRounded(painter, disc, 36, paper.printed(colour::saffron), QPen(colour::ink, 4));
            drawNumber(painter, disc.center(), *firstNumber + number, 52, colour::ink);
        }
        ++number;
    }
}

void drawCover(const PaperPainter& paper, QRectF room, const BoxedGame& game) {
    QPainter& painter = paper.painter();
    const GameUi& ui = uiOf(game.kind());
    const QRectF bunting = takeTop(room, 110, 0);
    for (const qreal start : {0.0, bunting.width() / 2}) {
        paper.drawArt(MatLayout{bunting}(start, 0, bunting.width() / 2, bunting.height()), "bunting");
    }
    drawText(painter, takeTop(room, 170, 0), ui.wording.title(), {116, colour::pomegranate});
    drawText(painter, takeTop(room, 110, 0), ui.wording.tagline(), {42, colour::ink});
    forEachInFan(painter, takeTop(room, 480, 6), ui.presenter.cover(),
                 [&](const QRectF& place, const CardLook& look) { paper.drawCard(place, look); });
    const GameFacts& facts = game.kind().facts();
    drawText(painter, takeTop(room, 130, 20),
             playerCountInWords(facts.fewestSeats, facts.mostSeats) + u'\n' + game.rulesName(),
             {44, colour::lapis});
    drawHeading(paper, room, Tr::tr("Getting ready"));
    drawSteps(paper, room, game.setUp());
}

void drawMaking(const PaperPainter& paper, QRectF room) {
    QPainter& painter = paper.painter();
    const MatLayout foot{takeBottom(room, 130, 20), readingDirection()};
    paper.drawArt(foot(0, 0, 130, 130), "app-icon");
    drawText(painter, foot(150, 0, foot.width() - 150, 130),
             Tr::tr("This game is from Gavestan, where you can also play it on a computer."),
             {34, colour::lapis, Align::Start});

    drawHeading(paper, room, Tr::tr("Making the cards"));
    const QRectF ruler = middleOf(takeBottom(room, 50, 0), {500, 30});
    painter.setPen(QPen(colour::ink, 3));
    painter.drawLine(QLineF(ruler.bottomLeft(), ruler.bottomRight()));
    for (int centimetre = 0; centimetre <= 5; ++centimetre) {
        const qreal x = ruler.left() + centimetre * 100;
        painter.drawLine(QLineF(x, ruler.top(), x, ruler.bottom()));
    }
    drawText(painter, takeBottom(room, 56, 0), Tr::tr("At the right size, this line is 5 cm long."),
             {32, colour::quietInk});
    drawText(
        painter, room,
        Tr::tr(
            "Print on both sides of thick paper, at actual size, turning on the long edge. Fold this sheet down the middle, and cut the others from mark to mark."),
        {leafletTextSize, colour::ink, Align::Start});
}

void drawBackCover(const PaperPainter& paper, QRectF room, const BoxedGame& game) {
    drawMaking(paper, takeBottom(room, 680, 30));
    drawHeading(paper, room, Tr::tr("Head starts"));
    drawText(
        paper.painter(), takeTop(room, 190, 0),
        Tr::tr(
            "So that a young child can win too, agree on one, two or three clovers for them before you begin."),
        {leafletTextSize, colour::lapis, Align::Start});
    std::vector<IllustratedRule> headStarts;
    for (const Clovers clovers : std::span(allClovers).subspan(1)) {
        headStarts.push_back(game.headStart(clovers));
    }
    drawRules(paper, room, headStarts);
}

void drawFold(QPainter& painter, QSizeF page) {
    painter.setPen(QPen(colour::unavailable, 2, Qt::DashLine));
    painter.drawLine(QLineF(page.width() / 2, paperMargin, page.width() / 2, page.height() - paperMargin));
}

} // namespace

void drawLeafletOutside(const PaperPainter& paper, QSizeF page, const BoxedGame& game) {
    drawCover(paper, drawPanel(paper, page, Half::Second), game);
    drawBackCover(paper, drawPanel(paper, page, Half::First), game);
    drawFold(paper.painter(), page);
}

void drawLeafletInside(const PaperPainter& paper, QSizeF page, const BoxedGame& game) {
    const std::vector<IllustratedRule> rules = game.rules();
    const std::size_t onTheFirst = rules.size() / 2;
    QRectF first = drawPanel(paper, page, Half::First);
    drawHeading(paper, first, Tr::tr("How to play"));
    drawRules(paper, first, std::span(rules).first(onTheFirst), 1);
    drawRules(paper, drawPanel(paper, page, Half::Second), std::span(rules).subspan(onTheFirst),
              static_cast<int>(onTheFirst) + 1);
}

} // namespace gavestan
