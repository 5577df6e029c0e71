#pragma once

#include "ui/present/rulebook.h"
#include "ui/screens/print/print_order.h"

#include <functional>

namespace gavestan {

/// A game as it would come in a box: for every size of table at once, in the current language.
class BoxedGame {
public:
    BoxedGame(const GameKind& kind, RulesChoice rules) : m_kind(kind), m_rules(std::move(rules)) {}

    const GameKind& kind() const { return m_kind; }
    QString rulesName() const;
    /// As many of each as any table needs.
    std::vector<PaperPiece> pieces() const;
    std::vector<IllustratedRule> setUp() const { return merged(&PaperGame::setUp); }
    std::vector<IllustratedRule> rules() const { return merged(&PaperGame::rules); }
    IllustratedRule headStart(Clovers clovers) const;

private:
    /// One for each kind of day, after one that says how to use them.
    std::vector<PaperPiece> dayCards() const;
    PaperGame gameFor(int seatCount) const;
    std::vector<IllustratedRule> merged(std::vector<IllustratedRule> PaperGame::* part) const;
    /// The words once, if they are the same at every table, or else a line for each size that differs.
    QString byTableSize(const std::function<QString(int seatCount)>& wordsFor) const;

    const GameKind& m_kind;
    RulesChoice m_rules;
};

QString playerCountInWords(int fewest, int most);

} // namespace gavestan
