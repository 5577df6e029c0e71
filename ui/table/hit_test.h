#pragma once

#include "ui/present/game_ui.h"
#include "ui/present/table_model.h"
#include "ui/table/card_layer.h"

#include <optional>
#include <vector>

namespace gavestan {

/// Says what lies at a point of the table, in design pixels.
class HitTest {
public:
    /// A card that is dragged may be let go further from its target than a tap may fall.
    enum class Reach : std::uint8_t { Tap, Drag };

    HitTest(TableModel& table, const TableLayout& layout, const CardLayer& cards, const GameUi& game,
            Options options);

    /// What a card or a token does, told from the side of it that shows.
    Phrase explanationOf(int cardRow) const;
    Phrase explanationAt(QPointF point) const;
    /// On their portrait or their name.
    std::optional<Seat> personAt(QPointF point) const;
    std::optional<Seat> portraitAt(QPointF point) const;
    std::optional<HeldCard> heldCardAt(QPointF point) const;
    std::optional<Zone> targetAt(QPointF point, const std::vector<Zone>& targets, Reach reach) const;

private:
    TableModel& m_table;
    const TableLayout& m_layout;
    const CardLayer& m_cards;
    const GameUi& m_game;
    Options m_options;
};

} // namespace gavestan
