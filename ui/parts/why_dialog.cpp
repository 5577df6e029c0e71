#include "ui/parts/why_dialog.h"

#include "ui/kit/art.h"
#include "ui/kit/scroll_list.h"
#include "ui/kit/shapes.h"
#include "ui/present/table_layout.h"
#include "ui/present/value_list_model.h"
#include "ui/table/illustrations.h"

namespace gavestan {
namespace {

constexpr qreal candidateLine = 76;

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
    return {coaching.lookOf(candidate.moves, advice.today),
            coaching.sideChancesOf(candidate),
            candidate.toWin,
            chanceInWords(advice, candidate),
            isGood ? verdict : QString(),
            isGood};
}

QString candidateInWords(const CandidateRow& row) {
    return QStringList{row.look.words, row.chance, row.verdict,
                       row.sideChances.value_or(SideChancesLook()).sentence}
        .join(u' ')
        .simplified();
}

void drawCandidate(QPainter& painter, const QRectF& cell, const CandidateRow& row) {
    const MatLayout at{cell, readingDirection()};
    const QColor words = row.isGood ? colour::ink : colour::ivory;
    fillRounded(painter, grown(cell, -3), 12, row.isGood ? colour::litMat : colour::tile,
                row.isGood ? QPen(colour::saffron, 3) : QPen(Qt::NoPen));
    if (row.sideChances) {
        drawIllustration(painter, at(12, 8, 200, 60), row.look.illustration);
        drawSideChances(painter, at(216, 8, sideChancesWidth, 60), *row.sideChances, words);
    } else {
        drawIllustration(painter, at(12, 8, 70, 60), row.look.illustration);
        drawText(painter, at(96, 8, 360, 60), row.look.words, {28, words, Align::Start});
    }
    // In a narrow list the chance has a line of its own.
    const QRectF rest = cell.height() > candidateLine
                            ? at(14, candidateLine - 12, at.width() - 26, candidateLine)
                            : at(at.width() / 2, 0, at.width() / 2 - 12, candidateLine);
    const MatLayout chance{rest, readingDirection()};
    const qreal bar = rest.width() - 272;
    drawArt(painter, chance(0, 18, 40, 40), "cup");
    drawShareBar(painter, chance(48, 16, bar, 22), row.toWin);
    drawText(painter, chance(48, 40, bar, 26), Tr::tr("wins the game"), {17, words, Align::Start});
    drawText(painter, chance(bar + 56, 8, 106, 60), row.chance, {28, words});
    drawText(painter, chance(bar + 168, 8, 104, 60), row.verdict, {22, words});
}

} // namespace

WhyDialog::WhyDialog(const Coaching& coaching, const Advice& advice, QWidget* parent)
    : Dialog(Tr::phrase("Your chance to win the game"), 1076, parent) {
    const auto footing = [isExact = advice.isExact] {
        return isExact
                   ? Tr::tr("These chances are exact, if everyone plays their best from here.")
                   : Tr::tr(
                         "These chances are estimated, by imagining many ways that the hidden cards could lie.");
    };
    Label* note = addLabel(footing, {21, colour::quietInk});
    note->setObjectName("footing");

    auto* model = new ValueListModel<CandidateRow>(candidateInWords, this);
    const auto draw = [](QPainter& painter, const QRectF& cell, const QModelIndex& index) {
        drawCandidate(painter, cell, valueAt<CandidateRow>(index));
    };
    auto* list = new ScrollList({}, draw, this);
    setBody([note, list, count = static_cast<qreal>(advice.candidates.size())](qreal width) {
        list->fitRows(width, width < 900 ? 2 * candidateLine - 12 : candidateLine);
        // With more than fit, half of the last shows, to say that the list goes on.
        return lay::column(
            {lay::words(note, 52), lay::strip(list, list->cell().height() * std::min(count, 5.5) + 4)});
    });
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
    addButtonRow({ok()});
}

} // namespace gavestan
