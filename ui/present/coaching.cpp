#include "ui/present/coaching.h"

#include "ui/words/phrase.h"

namespace gavestan {

QString percent(double chance, int decimals) {
    constexpr double certainly = 1e-9;
    const double step = decimals == 0 ? 1 : 0.1;
    const bool isCertain = chance < certainly || chance > 1 - certainly;
    const double shown = isCertain ? std::round(chance) * 100 : std::clamp(chance * 100, step, 100 - step);
    //: A percentage.
    return Tr::tr("%1%").arg(currentLocale().toString(shown, 'f', isCertain ? 0 : decimals));
}

QString chanceInWords(const Advice& advice, const Candidate& candidate) {
    return advice.isExact ? percent(candidate.toWin, 1) : percent(std::clamp(candidate.toWin, 0.01, 0.99));
}

QString allAlikeInWords(const Advice& advice) {
    return advice.isExact ? Tr::tr("Here the choices are exactly level, so pick the one that you like.")
                          : Tr::tr("Here the choices are about level, so pick the one that you like.");
}

QString winsMoreOftenInWords() {
    return Tr::tr("This choice wins the game more often.");
}

} // namespace gavestan
