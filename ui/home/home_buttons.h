#pragma once

#include "core/session/player.h"
#include "ui/kit/pressable.h"

namespace gavestan {

/// The way to a new game. The whole door is the button.
class PlayDoor : public Pressable {
    Q_OBJECT

public:
    explicit PlayDoor(Canvas* canvas);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Goes on with the latest game, and shows which game that is and who is in it.
class ContinueButton : public Pressable {
    Q_OBJECT

public:
    explicit ContinueButton(Canvas* canvas);

    void setGame(const GameKind& kind, const Players& players, std::optional<Seat> toMove);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const GameKind* m_kind = nullptr;
    Players m_players;
};

} // namespace gavestan
