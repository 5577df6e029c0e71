#include "ui/screens/learn/why_sheet.h"

#include "ui/kit/art.h"
#include "ui/kit/scroll_list.h"
#include "ui/kit/shapes.h"
#include "ui/presenter/table_layout.h"
#include "ui/screens/learn/pictures.h"

namespace gavestan {
namespace {

constexpr QSizeF optionRowSize(1000, 76);

/// With more than fit, half of the last shows, to say that the list goes on.
qreal optionListHeight(const Advice& advice) {
    return optionRowSize.height() * std::min(static_cast<qreal>(advice.options.size()), 5.5);
}

QString verdictOn(const Advice& advice, const Option& option) {
    if (&option == &advice.best()) {
        return advice.allAreLevel() ? Tr::tr("Level") : Tr::tr("Best");
    }
    return advice.isLevel(option) ? Tr::tr("Level") : QString();
}

void drawOption(QPainter& painter, const QRectF& cell, const MovesLook& look, const Advice& advice,
                const Option& option) {
    const MatFrame at{cell, QLocale().textDirection()};
    const bool isGood = advice.isLevel(option);
    const QColor words = isGood ? colour::ink : colour::ivory;
    fillRounded(painter, grown(cell, -3), 12, isGood ? colour::litMat : colour::barButton);
    if (option.pile) {
        drawPictures(painter, at(12, 8, 200, 60), look.pictures);
        drawPileOdds(painter, at(230, 8, pileOddsWidth, 60), *option.pile, words);
    } else {
        drawPictures(painter, at(12, 8, 70, 60), look.pictures);
        drawText(painter, at(96, 8, 380, 60), look.words, {28, words, Align::Start});
    }
    drawArt(painter, at(506, 18, 40, 40), "cup");
    drawShareBar(painter, at(554, 16, 210, 22), option.toWin);
    drawText(painter, at(554, 40, 210, 26), Tr::tr("wins the game"), {16, words, Align::Start});
    drawText(painter, at(772, 8, 106, 60), chanceInWords(advice, option), {28, words});
    drawText(painter, at(884, 8, 104, 60), verdictOn(advice, option), {22, words});
}

} // namespace

WhySheet::WhySheet(const Coaching& coaching, const Advice& advice, std::optional<Language> language,
                   QWidget* parent)
    : Sheet([] { return Tr::tr("Your chance to win the game"); }, {1076, 236 + optionListHeight(advice)},
            parent) {
    const auto footing = [isExact = advice.isExact] {
        return isExact
                   ? Tr::tr("These chances are exact, if everyone plays their best from here.")
                   : Tr::tr(
                         "These chances are estimated, by imagining many ways that the hidden cards could lie.");
    };
    Prop* note = put(makeLabel(footing, {21, colour::quiet}, this), {30, 70, 1016, 56});
    note->setObjectName("footing");

    const InLanguage readers(language);
    QStringList rows;
    for (const Option& option : advice.options) {
        rows.append(QStringList{coaching.lookOf(option.moves).words, chanceInWords(advice, option),
                                verdictOn(advice, option), pileOddsInWords(option)}
                        .join(u' ')
                        .simplified());
    }
    m_options.setStringList(rows);
    const auto draw = [&coaching, advice, language](QPainter& painter, const QRectF& cell,
                                                    const QModelIndex& index) {
        const InLanguage theirs(language);
        const Option& option = advice.options.at(static_cast<std::size_t>(index.row()));
        drawOption(painter, cell, coaching.lookOf(option.moves), advice, option);
    };
    auto* list =
        put(new ScrollList(optionRowSize, draw, this),
            {32, 132, optionRowSize.width() + ScrollList::scrollBarWidth + 2, optionListHeight(advice) + 4});
    list->setObjectName("options");
    list->setAccessibleName(Tr::tr("Your chance to win the game"));
    list->setModel(&m_options);
    addActions({{"done", [] { return Tr::tr("OK"); }, "choice-done"}});
    setLanguage(language);
}

} // namespace gavestan
