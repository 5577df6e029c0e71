#include "ui/screens/print/boxed_game.h"

#include "ui/present/game_ui.h"
#include "ui/present/game_wording.h"
#include "ui/present/weather_wording.h"
#include "ui/words/side_wording.h"

namespace gavestan {

QString BoxedGame::rulesName() const {
    const int seatCount = m_kind.facts().mostSeats;
    return rulesInWords(m_kind, optionsOf(m_kind, m_rules, seatCount), seatCount);
}

std::vector<PaperPiece> BoxedGame::pieces() const {
    std::vector<PaperPiece> pieces;
    for (int seatCount = m_kind.facts().fewestSeats; seatCount <= m_kind.facts().mostSeats; ++seatCount) {
        for (const PaperPiece& piece : gameFor(seatCount).pieces) {
            const auto known = std::ranges::find(pieces, piece.front, &PaperPiece::front);
            if (known == pieces.end()) {
                pieces.push_back(piece);
            } else {
                known->copies = std::max(known->copies, piece.copies);
            }
        }
    }
    if (!m_kind.facts().sideTables.sizes.empty()) {
        for (const Side side : bothSides) {
            const CardLook banner = emblem(artOf(side), Tr::tr("Sides"));
            pieces.push_back(
                {banner, 1, banner, uiOf(m_kind).rulebook.sidesOnPaper().at(static_cast<std::size_t>(side))});
        }
    }
    std::ranges::copy(dayCards(), std::back_inserter(pieces));
    return pieces;
}

IllustratedRule BoxedGame::headStart(Clovers clovers) const {
    return {std::vector(static_cast<std::size_t>(countOf(clovers)), emblem("badge-clover")),
            byTableSize([&](int seatCount) { return uiOf(m_kind).rulebook.headStart(clovers, seatCount); })};
}

std::vector<PaperPiece> BoxedGame::dayCards() const {
    if (!m_kind.facts().hasWeather) {
        return {};
    }
    const Rulebook& book = uiOf(m_kind).rulebook;
    const CardLook back = emblem("choice-weather", Tr::tr("Weather"));
    const QString setUp = Tr::tr("For a change, shuffle the seven days and lay them face up in a row.");
    std::vector<PaperPiece> cards{{back, 1, back, IllustratedRule{{}, setUp + u' ' + book.explainWeek()}}};
    for (const Weather weather : allWeathers) {
        cards.push_back({emblem(artOf(weather), weatherName(weather)), 1, back,
                         book.dayRule(weather, optionsOf(m_kind, m_rules, m_kind.facts().mostSeats))});
    }
    return cards;
}

PaperGame BoxedGame::gameFor(int seatCount) const {
    return uiOf(m_kind).rulebook.onPaper(optionsOf(m_kind, m_rules, seatCount), seatCount);
}

std::vector<IllustratedRule> BoxedGame::merged(std::vector<IllustratedRule> PaperGame::* part) const {
    std::vector<IllustratedRule> all = gameFor(m_kind.facts().fewestSeats).*part;
    for (std::size_t number = 0; number < all.size(); ++number) {
        all[number].words =
            byTableSize([&](int seatCount) { return (gameFor(seatCount).*part).at(number).words; });
    }
    return all;
}

QString BoxedGame::byTableSize(const std::function<QString(int)>& wordsFor) const {
    const GameFacts& facts = m_kind.facts();
    QStringList lines;
    for (int fewest = facts.fewestSeats, most = fewest; most <= facts.mostSeats; ++most) {
        const QString words = wordsFor(most);
        if (most == facts.mostSeats && fewest == facts.fewestSeats) {
            return words;
        }
        if (most == facts.mostSeats || wordsFor(most + 1) != words) {
            lines.append(Tr::tr("%1: %2").arg(playerCountInWords(fewest, most), words));
            fewest = most + 1;
        }
    }
    return lines.join(u'\n');
}

QString playerCountInWords(int fewest, int most) {
    return fewest == most ? Tr::tr("%1 players").arg(digits(most))
                          : Tr::tr("%1 to %2 players").arg(digits(fewest), digits(most));
}

} // namespace gavestan
