#include "ui/screens/book/figures_page.h"

#include "ui/kit/art.h"
#include "ui/kit/cached_drawing.h"
#include "ui/kit/shapes.h"
#include "ui/presenter/table_layout.h"

namespace gavestan {
namespace {

constexpr qreal listWidth = 446;

QString rivalName(const Player& rival) {
    return rival.isPerson() ? Players({rival}).name(Seat{}) : levelTitle(*rival.bot);
}

QString rivalryInWords(const Rivalry& rivalry) {
    if (rivalry.tied == 0) {
        return Tr::tr("Ahead %1, behind %2").arg(digits(rivalry.ahead), digits(rivalry.behind));
    }
    return Tr::tr("Ahead %1, behind %2, level %3")
        .arg(digits(rivalry.ahead), digits(rivalry.behind), digits(rivalry.tied));
}

void drawRivalry(QPainter& painter, const QRectF& cell, const Rivalry& rivalry) {
    const MatFrame at{cell, QLocale().textDirection()};
    fillRounded(painter, grown(cell, -3), 12, colour::barButton);
    drawArt(painter, at(10, 8, 56, 56),
            rivalry.rival.isPerson() ? portraitArt(rivalry.rival.portrait) : "choice-bot");
    drawText(painter, at(76, 6, 190, 32), rivalName(rivalry.rival), {22, colour::ivory, Align::Start});
    drawText(painter, at(76, 38, cell.width() - 90, 26), rivalryInWords(rivalry),
             {18, colour::quiet, Align::Start});
    drawShareBar(painter, at(276, 16, 140, 14), (rivalry.ahead + rivalry.tied / 2.0) / rivalry.games());
}

void drawAward(QPainter& painter, const QRectF& cell, const EarnedAward& earned) {
    const MatFrame at{cell, QLocale().textDirection()};
    fillRounded(painter, grown(cell, -3), 12, earned.isFamilyBest ? colour::litMat : colour::barButton);
    const QColor words = earned.isFamilyBest ? colour::ink : colour::ivory;
    const bool isFigure = earned.award->art.startsWith("figure"); // a standing cow is taller than it is wide
    drawArt(painter, isFigure ? at(14, 10, 60, 68) : at(12, 12, 64, 64), earned.award->art);
    drawText(painter, at(88, 6, cell.width() - 160, 32), earned.award->title(), {22, words, Align::Start});
    drawText(painter, at(88, 36, cell.width() - 102, 46), earned.award->deed(earned.tally),
             {18, words, Align::Start});
    if (earned.isFamilyBest) {
        drawArt(painter, at(cell.width() - 54, 9, 40, 30), "crown");
    }
}

} // namespace

FiguresPage::FiguresPage(Canvas* book) : BookPage(book) {
    addTile(0, "choice-play-all", [] { return Tr::tr("Played"); }, &Figures::played);
    addTile(
        1, "cup",
        [this] {
            return m_figures.wonWithHelp == 0
                       ? Tr::tr("Won")
                       : Tr::tr("Won, %1 with help").arg(digits(m_figures.wonWithHelp));
        },
        &Figures::won);
    addTile(2, "streak", [] { return Tr::tr("In a row now"); }, &Figures::streak);
    addTile(3, "streak-best", [] { return Tr::tr("Most in a row"); }, &Figures::bestStreak);
    m_rivalries = addList(
        14, [] { return Tr::tr("Head to head"); }, 72,
        [this](QPainter& painter, const QRectF& cell, const QModelIndex& index) {
            drawRivalry(painter, cell, m_figures.rivalries.at(index.row()));
        },
        m_rivalryWords);
    m_awards = addList(
        466,
        [this] {
            return m_figures.awards.isEmpty() ? Tr::tr("No awards yet")
                                              : Tr::tr("Awards: a crown for the family's best");
        },
        88,
        [this](QPainter& painter, const QRectF& cell, const QModelIndex& index) {
            drawAward(painter, cell, m_figures.awards.at(index.row()));
        },
        m_awardWords);
}

void FiguresPage::setFigures(Figures figures) {
    m_figures = std::move(figures);
    QStringList rivalries;
    for (const Rivalry& rivalry : std::as_const(m_figures.rivalries)) {
        rivalries.append(Tr::tr("%1: %2").arg(rivalName(rivalry.rival), rivalryInWords(rivalry)));
    }
    QStringList awards;
    for (const EarnedAward& earned : std::as_const(m_figures.awards)) {
        const QString words = Tr::tr("%1: %2").arg(earned.award->title(), earned.award->deed(earned.tally));
        awards.append(earned.isFamilyBest ? words + u' ' + Tr::tr("Nobody in the family has done better.")
                                          : words);
    }
    m_rivalryWords.setStringList(rivalries);
    m_awardWords.setStringList(awards);
    m_rivalries->setAccessibleName(Tr::tr("Head to head"));
    m_awards->setAccessibleName(Tr::tr("Awards"));
    m_awards->setVisible(!awards.isEmpty());
    for (CachedDrawing* drawing : findChildren<CachedDrawing*>()) {
        drawing->redraw();
    }
}

void FiguresPage::addTile(int column, const QString& art, const Phrase& caption, int Figures::* number) {
    const auto draw = [this, art, caption, number](QPainter& painter, const QRectF& bounds) {
        const MatFrame at{grown(bounds, -3), QLocale().textDirection()};
        fillRounded(painter, at.mat, 14, colour::barButton);
        drawArt(painter, at(16, 10, 60, 60), art);
        drawText(painter, at(84, 8, 124, 64), digits(m_figures.*number), {46, colour::saffron});
        drawText(painter, at(8, 74, at.mat.width() - 16, 32), caption(), {21});
    };
    place(new CachedDrawing(draw, this), {14.0 + 224 * column, 14, 224, 118}, Side::Mirrored)
        ->setAccessibleText(
            {QAccessible::StaticText, caption, [this, number] { return digits(m_figures.*number); }});
}

ScrollList* FiguresPage::addList(qreal left, const Phrase& heading, qreal rowHeight,
                                 const ScrollList::CellDrawing& drawing, QStringListModel& words) {
    place(makeLabel(heading, {22, colour::saffron, Align::Start}, this), {left + 8, 136, listWidth - 16, 36},
          Side::Mirrored);
    auto* list = new ScrollList({listWidth - ScrollList::scrollBarWidth - 2, rowHeight}, drawing, this);
    place(list, {left, 172, listWidth, 362}, Side::Mirrored)->setModel(&words);
    return list;
}

} // namespace gavestan
