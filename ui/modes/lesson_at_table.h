#pragma once

#include "core/session/lesson_mode.h"
#include "ui/present/game_ui.h"
#include "ui/room/table_mode.h"

namespace gavestan {

/// Puts a game's lesson into words at the table, beat by beat.
class LessonAtTable : public TableMode {
public:
    LessonAtTable(const GameUi& game, const Lesson& lesson);

    Players playersWith(Player learner) const;
    LoadedGame opening(const Players& players) const;

    std::shared_ptr<const GameMode> mode() const override { return m_mode; }
    Phrase title(const GameSession& session) const override;
    std::optional<bool> showsReadouts() const override { return true; }
    std::optional<Guidance> guidanceFor(const MoveRequest& request, Presence where) const override;
    std::optional<Guidance> verdictOn(std::size_t moveNumber) const override;
    Phrase objection(Presence where) const override;
    LoadedGame freshGame(const GameSession& session) const override;

private:
    const GameUi& m_game;
    const Lesson& m_lesson;
    std::shared_ptr<const LessonMode> m_mode;
};

} // namespace gavestan
