#pragma once

#include "core/session/player.h"
#include "ui/kit/plain_drawing.h"
#include "ui/present/table_layout.h"

namespace gavestan {

/// The panel of each side, under its mats.
class SideViews {
public:
    explicit SideViews(Canvas& under);

    void setLayout(const std::vector<SideLayout>& sides, const Players& players);

private:
    struct View {
        SideLayout layout;
        PlainDrawing* panel = nullptr;
    };

    std::array<View, bothSides.size()> m_views;
    Players m_players;
};

QColor colourOf(Side side);

} // namespace gavestan
