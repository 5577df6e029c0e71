#include "ui/screens/book/figures_page.h"

#include "ui/kit/art.h"
#include "ui/kit/cached_drawing.h"
#include "ui/kit/layouts.h"
#include "ui/kit/shapes.h"
#include "ui/present/table_layout.h"

#include <QLayout>

namespace gavestan {
namespace {

bool hasAFace(const Player& rival) {
    return rival.isPerson() || rival.character;
}

QString rivalName(const Player& rival) {
    if (rival.character) {
        return portraitTitle(rival.portrait);
    }
    return rival.isPerson() ? playerName(rival) : strengthTitle(*rival.bot);
}

QString winsInWords(const Figures& figures) {
    const QString helped = digits(figures.wonWithHelp);
    const QString withClovers = digits(figures.wonWithClovers);
    if (figures.wonWithClovers == 0) {
        return figures.wonWithHelp == 0 ? Tr::tr("Won") : Tr::tr("Won, %1 with help").arg(helped);
    }
    return figures.wonWithHelp == 0
               ? Tr::tr("Won, %1 with clovers").arg(withClovers)
               : Tr::tr("Won, %1 with clovers and %2 with help").arg(withClovers, helped);
}

QString deedInWords(const EarnedAward& earned) {
    QString deed = earned.award->deed(earned.tally);
    if (!earned.isFromTheJourney) {
        return deed;
    }
    return deed + u' ' +
           (earned.award->tally == Award::Tally::Best ? Tr::tr("That was on the Journey.")
                                                      : Tr::tr("The Journey counts too."));
}

QString rivalryRowInWords(const Rivalry& rivalry) {
    return Tr::tr("%1: %2").arg(rivalName(rivalry.rival), headToHeadInWords(rivalry));
}

QString awardInWords(const EarnedAward& earned) {
    const QString words = Tr::tr("%1: %2").arg(earned.award->title(), deedInWords(earned));
    return earned.isFamilyBest ? words + u' ' + Tr::tr("Nobody in the family has done better.") : words;
}

void drawRivalry(QPainter& painter, const QRectF& cell, const QModelIndex& index) {
    const auto rivalry = valueAt<Rivalry>(index);
    const MatLayout at{cell, readingDirection()};
    fillRounded(painter, grown(cell, -3), 12, colour::tile);
    drawArt(painter, at(10, 8, 56, 56),
            hasAFace(rivalry.rival) ? portraitArt(rivalry.rival.portrait) : "choice-bot");
    drawText(painter, at(76, 6, cell.width() * 0.66 - 84, 32), rivalName(rivalry.rival),
             {22, colour::ivory, Align::Start});
    drawText(painter, at(76, 38, cell.width() - 90, cell.height() - 46), headToHeadInWords(rivalry),
             {18, colour::quiet, Align::Start});
    drawShareBar(painter, at(cell.width() * 0.66, 16, cell.width() * 0.34 - 14, 14),
                 (rivalry.ahead + rivalry.tied / 2.0) / rivalry.games());
}

void drawAward(QPainter& painter, const QRectF& cell, const QModelIndex& index) {
    const auto earned = valueAt<EarnedAward>(index);
    const MatLayout at{cell, readingDirection()};
    fillRounded(painter, grown(cell, -3), 12, earned.isFamilyBest ? colour::litMat : colour::tile);
    const QColor words = earned.isFamilyBest ? colour::ink : colour::ivory;
    const bool isFigure = earned.award->look.style == CardLook::Style::Figure; // taller than it is wide
    drawArt(painter, isFigure ? at(14, 10, 60, 68) : at(12, 12, 64, 64), earned.award->look.art);
    drawText(painter, at(88, 6, cell.width() - 160, 32), earned.award->title(), {22, words, Align::Start});
    drawText(painter, at(88, 36, cell.width() - 102, cell.height() - 42), deedInWords(earned),
             {18, words, Align::Start});
    if (earned.isFamilyBest) {
        drawArt(painter, at(cell.width() - 54, 9, 40, 30), "crown");
    }
}

} // namespace

FiguresPage::FiguresPage(Canvas* book)
    : BookPage(book), m_rivalries(rivalryRowInWords), m_awards(awardInWords) {
    addTile(
        "choice-play-all",
        [this] {
            return m_figures.playedInSides == 0
                       ? Tr::tr("Played")
                       : Tr::tr("Played, %1 in sides").arg(digits(m_figures.playedInSides));
        },
        &Figures::played, &Figures::playedOnTheJourney);
    addTile("cup", [this] { return winsInWords(m_figures); }, &Figures::won, &Figures::wonOnTheJourney);
    addTile("streak", Tr::phrase("In a row now"), &Figures::streak);
    addTile("streak-best", Tr::phrase("Most in a row"), &Figures::bestStreak);
    m_rivalList = addList(
        [this] {
            if (m_figures.rivalries.isEmpty()) {
                return m_figures.playedOnTheJourney == 0 ? Tr::tr("No rivals yet")
                                                         : Tr::tr("No rivals yet, outside the Journey");
            }
            return m_figures.playedOnTheJourney == 0 ? Tr::tr("Head to head")
                                                     : Tr::tr("Head to head, outside the Journey");
        },
        drawRivalry, m_rivalries);
    m_rivalList->setName(Tr::phrase("Head to head"));
    m_awardList = addList(
        [this] {
            return m_figures.awards.isEmpty() ? Tr::tr("No awards yet")
                                              : Tr::tr("Awards: a crown for the family's best");
        },
        drawAward, m_awards);
    m_awardList->setName(Tr::phrase("Awards"));
}

void FiguresPage::arrange() {
    const qreal taller = isNarrow() ? 22 : 0; // their words then take a line more
    QRectF room = inside();
    lay::Item headings =
        lay::row({{lay::words(m_headings.first(), 36)}, {lay::words(m_headings.last(), 36)}}, 22);
    headings->layout()->setContentsMargins(8, 0, 8, 0);
    room.setTop(
        lay::put(lay::column({lay::grid(lay::strips(m_tiles, 118 + taller +
                                                                 (m_figures.playedOnTheJourney > 0 ? 26 : 0)),
                                        4),
                              headings}),
                 room)
            .bottom());
    const MatLayout at{room};
    const qreal width = room.width() / 2 - 3;
    place(m_rivalList, at(0, 0, width, room.height()), Side::Mirrored)->fitRows(width, 72 + taller);
    place(m_awardList, at(width + 6, 0, width, room.height()), Side::Mirrored)
        ->fitRows(width, 88 + taller + (m_figures.playedOnTheJourney > 0 ? 22 : 0));
}

void FiguresPage::setFigures(Figures figures) {
    m_figures = std::move(figures);
    m_rivalries.setValues(m_figures.rivalries);
    m_awards.setValues(m_figures.awards);
    m_awardList->setVisible(!m_figures.awards.isEmpty());
    for (CachedDrawing* drawing : findChildren<CachedDrawing*>()) {
        drawing->redraw();
    }
    arrange();
}

void FiguresPage::addTile(const QString& art, const Phrase& caption, int Figures::* number,
                          int Figures::* onTheJourney) {
    const auto share = [this, onTheJourney] {
        const int count = onTheJourney == nullptr ? 0 : m_figures.*onTheJourney;
        return count == 0 ? QString() : Tr::tr("Journey: %1").arg(digits(count));
    };
    const auto draw = [this, art, caption, number, share](QPainter& painter, const QRectF& bounds) {
        const MatLayout at{grown(bounds, -3), readingDirection()};
        fillRounded(painter, at.mat, 14, colour::tile);
        drawArt(painter, at(16, 8, 58, 58), art);
        drawText(painter, at(80, 4, at.width() - 88, 64), digits(m_figures.*number), {46, colour::saffron});
        QRectF words = at(8, 65, at.width() - 16, at.height() - 66);
        if (m_figures.playedOnTheJourney > 0) {
            drawText(painter, takeBottom(words, 28, 0), share(), {17, colour::quiet});
        }
        drawText(painter, words, caption(), {21});
    };
    m_tiles.emplaceBack(new CachedDrawing(draw, this))
        ->setAccessibleText({QAccessible::StaticText, caption, [this, number, share] {
                                 return share().isEmpty()
                                            ? digits(m_figures.*number)
                                            : Tr::tr("%1, %2").arg(digits(m_figures.*number), share());
                             }});
}

ScrollList* FiguresPage::addList(const Phrase& heading, const ScrollList::CellDrawing& drawing,
                                 QAbstractItemModel& model) {
    m_headings.append(new Label(heading, {22, colour::ink, Align::Start}, this));
    auto* list = new ScrollList({}, drawing, this);
    list->setModel(&model);
    return list;
}

} // namespace gavestan
