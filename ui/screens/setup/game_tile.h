#pragma once

#include "ui/kit/pressable.h"
#include "ui/present/game_ui.h"

namespace gavestan {

/// One game on the home screen: three of its cards, its name, and how many can play.
class GameTile : public Pressable {
    Q_OBJECT

public:
    GameTile(const GameUi& game, Canvas* canvas);

    const GameKind& kind() const { return m_game.kind; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const GameUi& m_game;
};

} // namespace gavestan
