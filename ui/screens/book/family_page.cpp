#include "ui/screens/book/family_page.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/present/game_ui.h"

namespace gavestan {
namespace {

QString winsOutOf(const FamilyTally& tally) {
    return Tr::tr("Won %1 of %2").arg(digits(tally.won), digits(tally.played));
}

QString journeyShare(const FamilyTally& tally) {
    return tally.onTheJourney == 0 ? QString() : Tr::tr("Journey: %1").arg(digits(tally.onTheJourney));
}

QString tallyInWords(const FamilyTally& tally) {
    const QString wins = Tr::tr("%1: %2").arg(playerName(tally.person), winsOutOf(tally));
    return tally.onTheJourney == 0 ? wins : Tr::tr("%1, %2").arg(wins, journeyShare(tally));
}

void drawTally(QPainter& painter, const QRectF& cell, const QModelIndex& index) {
    const auto tally = valueAt<FamilyTally>(index);
    const MatLayout at{cell, readingDirection()};
    fillRounded(painter, grown(cell, -3), 12, tally.leads ? colour::litMat : colour::tile);
    drawArt(painter, at(10, 17, 62, 62), portraitArt(tally.person.portrait));
    if (tally.leads) {
        drawArt(painter, at(25, 4, 32, 24), "crown");
    }
    // A narrow column has no room for the star, whose number the words give too.
    const qreal star = cell.width() < 260 ? 0 : 58;
    const qreal words = cell.width() - star - 90;
    const qreal lift = tally.onTheJourney > 0 ? 12 : 0;
    const QColor quiet = tally.leads ? colour::quietInk : colour::quiet;
    drawText(painter, at(80, 8 - lift / 3, words, 42 - lift), playerName(tally.person),
             {22, tally.leads ? colour::ink : colour::ivory, Align::Start});
    drawText(painter, at(80, 50 - lift * 1.4, words, 28), winsOutOf(tally), {18, quiet, Align::Start});
    drawText(painter, at(80, 58, cell.width() - 86, 24), journeyShare(tally), {17, quiet, Align::Start});
    if (star > 0) {
        drawScoreStar(painter, at(words + 80, 15 - lift, star, star), tally.won);
    }
}

} // namespace

FamilyPage::FamilyPage(Canvas* book) : BookPage(book) {
    addColumn("tonight", Tr::phrase("Tonight"), nullptr);
    for (const GameUi& game : allGameUis()) {
        addColumn("leaders-" + idOf(game.kind), [&game] { return game.wording.title(); }, &game.kind);
    }
}

void FamilyPage::setGames(const QList<PastGame>& games, const GameKind* kind) {
    for (const Column& column : std::as_const(m_columns)) {
        const bool isShown = kind == nullptr || column.kind == nullptr || column.kind == kind;
        column.leaders->setValues(column.kind == nullptr
                                      ? tonightsLeaders(games, QDateTime::currentDateTime())
                                      : leadersOf(column.kind, games));
        column.heading->setVisible(isShown);
        column.list->setVisible(isShown && column.leaders->rowCount() > 0);
        column.blank->setVisible(isShown && column.leaders->rowCount() == 0);
    }
    arrange();
}

void FamilyPage::arrange() {
    QList<Column> shown = m_columns;
    shown.removeIf([](const Column& column) { return column.heading->isHidden(); });
    const qreal step = (frame().width() - 16) / std::max(1.0, static_cast<qreal>(shown.size()));
    for (qreal left = 8; const Column& column : std::as_const(shown)) {
        const MatLayout at{
            middleOf({std::exchange(left, left + step), 0, step, frame().height()}, {302, frame().height()})};
        place(column.heading, at(0, 12, at.width(), 48), Side::Mirrored);
        place(column.blank, at(10, 66, at.width() - 20, 80), Side::Mirrored);
        place(column.list, at(0, 66, at.width(), at.height() - 80), Side::Mirrored)->fitRows(at.width(), 88);
    }
}

void FamilyPage::addColumn(const QString& name, const Phrase& title, const GameKind* kind) {
    const Column& column = m_columns.emplaceBack(
        Column{kind, new Label(title, {27, colour::ink}, this),
               new Label(Tr::phrase("No games yet"), {21, colour::quietInk}, this),
               new ScrollList({}, drawTally, this), new ValueListModel<FamilyTally>(tallyInWords, this)});
    column.list->setObjectName(name);
    column.list->setName(title);
    column.list->setModel(column.leaders);
}

} // namespace gavestan
