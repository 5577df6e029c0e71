#include "ui/learn/why_dialog.h"

#include "ui/kit/art.h"
#include "ui/kit/scroll_list.h"
#include "ui/kit/shapes.h"
#include "ui/learn/pictures.h"
#include "ui/present/table_layout.h"
#include "ui/present/value_list_model.h"

namespace gavestan {
namespace {

constexpr QSizeF candidateRowSize(1000, 76);

/// With more than fit, half of the last shows, to say that the list goes on.
qreal candidateListHeight(const Advice& advice) {
    return candidateRowSize.height() * std::min(static_cast<qreal>(advice.candidates.size()), 5.5);
}

/// One of the advice's candidates, worded for the person who asked.
struct CandidateRow {
    MovesLook look;
    std::optional<SideChancesLook> sideChances;
    double toWin = 0;
    QString chance;
    QString verdict;
    bool isGood = false;
};

CandidateRow rowOf(const Candidate& candidate, const Advice& advice, const Coaching& coaching) {
    const bool isGood = advice.isAsGoodAsBest(candidate);
    const bool isTheBest = &candidate == &advice.best() && !advice.allAreAlike();
    const QString verdict = isTheBest ? Tr::tr("Best") : Tr::tr("Level");
    return {coaching.lookOf(candidate.moves), coaching.sideChancesOf(candidate), candidate.toWin,
            chanceInWords(advice, candidate), isGood ? verdict : QString(),      isGood};
}

QString candidateInWords(const CandidateRow& row) {
    return QStringList{row.look.words, row.chance, row.verdict,
                       row.sideChances.value_or(SideChancesLook()).sentence}
        .join(u' ')
        .simplified();
}

void drawCandidate(QPainter& painter, const QRectF& cell, const CandidateRow& row) {
    const MatFrame at{cell, readingDirection()};
    const QColor words = row.isGood ? colour::ink : colour::ivory;
    fillRounded(painter, grown(cell, -3), 12, row.isGood ? colour::litMat : colour::tile,
                row.isGood ? QPen(colour::saffron, 3) : QPen(Qt::NoPen));
    if (row.sideChances) {
        drawPictures(painter, at(12, 8, 200, 60), row.look.pictures);
        drawSideChances(painter, at(230, 8, sideChancesWidth, 60), *row.sideChances, words);
    } else {
        drawPictures(painter, at(12, 8, 70, 60), row.look.pictures);
        drawText(painter, at(96, 8, 380, 60), row.look.words, {28, words, Align::Start});
    }
    drawArt(painter, at(506, 18, 40, 40), "cup");
    drawShareBar(painter, at(554, 16, 210, 22), row.toWin);
    drawText(painter, at(554, 40, 210, 26), Tr::tr("wins the game"), {16, words, Align::Start});
    drawText(painter, at(772, 8, 106, 60), row.chance, {28, words});
    drawText(painter, at(884, 8, 104, 60), row.verdict, {22, words});
}

} // namespace

WhyDialog::WhyDialog(const Coaching& coaching, const Advice& advice, QWidget* parent)
    : Dialog([] { return Tr::tr("Your chance to win the game"); }, {1076, 236 + candidateListHeight(advice)},
             parent) {
    const auto footing = [isExact = advice.isExact] {
        return isExact
                   ? Tr::tr("These chances are exact, if everyone plays their best from here.")
                   : Tr::tr(
                         "These chances are estimated, by imagining many ways that the hidden cards could lie.");
    };
    CachedDrawing* note = put(makeLabel(footing, {21, colour::quietInk}, this), {30, 70, 1016, 56});
    note->setObjectName("footing");

    auto* model = new ValueListModel<CandidateRow>(candidateInWords, this);
    const auto draw = [](QPainter& painter, const QRectF& cell, const QModelIndex& index) {
        drawCandidate(painter, cell, valueAt<CandidateRow>(index));
    };
    auto* list = put(new ScrollList(candidateRowSize, draw, this),
                     {32, 132, candidateRowSize.width() + ScrollList::scrollBarWidth + 2,
                      candidateListHeight(advice) + 4});
    list->setObjectName("options");
    list->setModel(model);
    list->whenWorded([=, &coaching] {
        QList<CandidateRow> rows;
        for (const Candidate& candidate : advice.candidates) {
            rows.append(rowOf(candidate, advice, coaching));
        }
        model->setValues(rows);
        list->setAccessibleName(Tr::tr("Your chance to win the game"));
    });
    addButtonRow({{"done", [] { return Tr::tr("OK"); }, "choice-done"}});
}

} // namespace gavestan
