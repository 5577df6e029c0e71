#include "ui/screens/learn/why_dialog.h"

#include "ui/kit/art.h"
#include "ui/kit/scroll_list.h"
#include "ui/kit/shapes.h"
#include "ui/presenter/table_layout.h"
#include "ui/screens/learn/pictures.h"

namespace gavestan {
namespace {

constexpr QSizeF candidateRowSize(1000, 76);

/// With more than fit, half of the last shows, to say that the list goes on.
qreal candidateListHeight(const Advice& advice) {
    return candidateRowSize.height() * std::min(static_cast<qreal>(advice.candidates.size()), 5.5);
}

QString verdictOn(const Advice& advice, const Candidate& candidate) {
    if (&candidate == &advice.best()) {
        return advice.allAreAlike() ? Tr::tr("Level") : Tr::tr("Best");
    }
    return advice.isAsGoodAsBest(candidate) ? Tr::tr("Level") : QString();
}

void drawCandidate(QPainter& painter, const QRectF& cell, const MovesLook& look, const Advice& advice,
                   const Candidate& candidate) {
    const MatFrame at{cell, QLocale().textDirection()};
    const bool isGood = advice.isAsGoodAsBest(candidate);
    const QColor words = isGood ? colour::ink : colour::ivory;
    fillRounded(painter, grown(cell, -3), 12, isGood ? colour::litMat : colour::barButton);
    if (candidate.pile) {
        drawPictures(painter, at(12, 8, 200, 60), look.pictures);
        drawPileOdds(painter, at(230, 8, pileOddsWidth, 60), *candidate.pile, words);
    } else {
        drawPictures(painter, at(12, 8, 70, 60), look.pictures);
        drawText(painter, at(96, 8, 380, 60), look.words, {28, words, Align::Start});
    }
    drawArt(painter, at(506, 18, 40, 40), "cup");
    drawShareBar(painter, at(554, 16, 210, 22), candidate.toWin);
    drawText(painter, at(554, 40, 210, 26), Tr::tr("wins the game"), {16, words, Align::Start});
    drawText(painter, at(772, 8, 106, 60), chanceInWords(advice, candidate), {28, words});
    drawText(painter, at(884, 8, 104, 60), verdictOn(advice, candidate), {22, words});
}

} // namespace

WhyDialog::WhyDialog(const Coaching& coaching, const Advice& advice, std::optional<Language> language,
                     QWidget* parent)
    : Dialog([] { return Tr::tr("Your chance to win the game"); }, {1076, 236 + candidateListHeight(advice)},
             parent) {
    const auto footing = [isExact = advice.isExact] {
        return isExact
                   ? Tr::tr("These chances are exact, if everyone plays their best from here.")
                   : Tr::tr(
                         "These chances are estimated, by imagining many ways that the hidden cards could lie.");
    };
    CachedDrawing* note = put(makeLabel(footing, {21, colour::quiet}, this), {30, 70, 1016, 56});
    note->setObjectName("footing");

    const LanguageScope readers(language);
    QStringList rows;
    for (const Candidate& candidate : advice.candidates) {
        rows.append(QStringList{coaching.lookOf(candidate.moves).words, chanceInWords(advice, candidate),
                                verdictOn(advice, candidate), pileOddsInWords(candidate)}
                        .join(u' ')
                        .simplified());
    }
    m_candidates.setStringList(rows);
    const auto draw = [&coaching, advice, language](QPainter& painter, const QRectF& cell,
                                                    const QModelIndex& index) {
        const LanguageScope theirs(language);
        const Candidate& candidate = advice.candidates.at(static_cast<std::size_t>(index.row()));
        drawCandidate(painter, cell, coaching.lookOf(candidate.moves), advice, candidate);
    };
    auto* list = put(new ScrollList(candidateRowSize, draw, this),
                     {32, 132, candidateRowSize.width() + ScrollList::scrollBarWidth + 2,
                      candidateListHeight(advice) + 4});
    list->setObjectName("options");
    list->setAccessibleName(Tr::tr("Your chance to win the game"));
    list->setModel(&m_candidates);
    addActions({{"done", [] { return Tr::tr("OK"); }, "choice-done"}});
    setLanguage(language);
}

} // namespace gavestan
