#pragma once

#include "ui/kit/pressable.h"
#include "ui/present/player_wording.h"

namespace gavestan {

/// A chair at the tea table, and whoever sits in it.
class ChairButton : public Pressable {
    Q_OBJECT

public:
    static constexpr QSizeF designSize{148, 166};

    ChairButton(Seat seat, Canvas* canvas);

    void setPlayers(const Players& players);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Seat m_seat;
    Player m_player;
};

} // namespace gavestan
