#pragma once

#include "core/session/puzzle_mode.h"
#include "ui/room/table_mode.h"

namespace gavestan {

/// A puzzle on the table: its task, its hint and its answer.
class PuzzleAtTable : public TableMode {
public:
    /// What a puzzle is part of.
    struct Setting {
        PuzzleTry first;
        std::optional<StopNumber> stop{};
        Character host{};
        Phrase name;
    };

    enum class Aid : std::uint8_t { None, Hint, Answer };

    explicit PuzzleAtTable(Setting setting);

    Aid aid() const { return m_aid; }
    /// It holds for every later try.
    void give(Aid aid) { m_aid = std::max(m_aid, aid); }
    Phrase hint() const;
    QString hostsArt() const { return portraitArt(portraitOf(m_setting.host)); }

    Players playersWith(Player solver) const;
    LoadedGame opening(const Players& players) const;

    std::shared_ptr<const GameMode> mode() const override { return m_mode; }
    Phrase title(const GameSession& session) const override;
    /// With the rivals' cards shown, no others need counting, and the adding is the solver's to do.
    std::optional<bool> showsReadouts() const override { return !m_mode->puzzle().showsCards(); }
    std::optional<Guidance> guidanceFor(const MoveRequest& request, Presence where) const override;
    /// At a stop, the one star that this puzzle is played for.
    GoalStandings goals(const GameSession& session) const override;
    LoadedGame freshGame(const GameSession& session) const override;

private:
    Setting m_setting;
    std::shared_ptr<const PuzzleMode> m_mode;
    Aid m_aid = Aid::None;
};

} // namespace gavestan
