#pragma once

#include "ui/present/rulebook.h"
#include "ui/screens/print/paper_painter.h"

namespace gavestan {

inline constexpr QSizeF pokerSize{635, 889};

enum class SheetSide : std::uint8_t { Front, Back };

/// A page of cards, edge to edge, so that one cut serves two. The sheet is turned over on its long edge.
class CardSheet {
public:
    /// The sheets that hold every copy of every piece, in order.
    static std::vector<CardSheet> sheetsFor(const std::vector<PaperPiece>& pieces, QSizeF page);

    void draw(const PaperPainter& paper, QSizeF page, SheetSide side) const;

private:
    void drawCutMarks(QPainter& painter, QSizeF page) const;

    /// One for each copy.
    std::vector<PaperPiece> m_cards;
};

} // namespace gavestan
