#pragma once

#include "core/session/game_session.h"

namespace gavestan {

/// Going back can show cards, so a move is taken back only once all the other people have agreed.
class UndoVote : public QObject {
    Q_OBJECT

public:
    explicit UndoVote(GameSession& session) : m_session(session) {}

    /// Empty unless a vote is open.
    std::optional<Seat> asker() const { return m_asker; }
    const Seats& undecided() const { return m_undecided; }

    /// With nobody else to ask, the move is taken back at once.
    void open(Seat asker);
    void agree(Seat voter);
    void refuse();
    /// The asker has thought again.
    void close();

signals:
    void opened();
    void refused();
    /// It has opened or closed, or somebody has agreed.
    void changed();

private:
    void count();

    GameSession& m_session;
    std::optional<Seat> m_asker;
    Seats m_undecided;
};

} // namespace gavestan
