#pragma once

#include "core/session/player.h"
#include "ui/kit/pressable.h"
#include "ui/phone/chairs.h"

namespace gavestan {

/// One chair at the foot of the join sheet, and how its phone stands.
class JoinChip : public Pressable {
    Q_OBJECT

public:
    JoinChip(Seat seat, Canvas* canvas);

    void setPlayer(const Player& player, ChairState state);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString standing() const;

    Player m_player;
    ChairState m_state = ChairState::Animal;
};

} // namespace gavestan
