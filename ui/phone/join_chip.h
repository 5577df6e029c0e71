#pragma once

#include "core/session/player.h"
#include "ui/kit/pressable.h"
#include "ui/present/phone_mark.h"

namespace gavestan {

/// One chair at the foot of the join sheet, and how its phone stands.
class JoinChip : public Pressable {
    Q_OBJECT

public:
    JoinChip(Seat seat, Canvas* canvas);

    void setPlayer(const Player& player, Presence presence);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString standing() const;

    Player m_player;
    Presence m_presence = Presence::AtTheScreen;
};

} // namespace gavestan
