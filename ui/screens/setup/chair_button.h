#pragma once

#include "ui/kit/pressable.h"
#include "ui/words/player_wording.h"

namespace gavestan {

/// A chair at the tea table, and whoever sits in it.
class ChairButton : public Pressable {
    Q_OBJECT

public:
    static constexpr QSizeF designSize{148, 166};

    ChairButton(Seat seat, Canvas* canvas);

    void setPlayer(const Player& player, bool hasPhone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Player m_player;
    bool m_hasPhone = false;
};

} // namespace gavestan
