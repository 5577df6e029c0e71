#include "core/session/undo_vote.h"

namespace gavestan {

void UndoVote::open(Seat asker) {
    m_asker = asker;
    m_undecided = without(m_session.players().people(), {asker});
    emit opened();
    count();
}

void UndoVote::agree(Seat voter) {
    if (m_undecided.contains(voter)) {
        m_undecided.removeOne(voter);
        count();
    }
}

void UndoVote::refuse() {
    close();
    emit refused();
}

void UndoVote::close() {
    m_asker.reset();
    m_undecided = {};
    emit changed();
}

void UndoVote::count() {
    if (m_undecided.empty()) {
        m_session.undo(*std::exchange(m_asker, std::nullopt));
    }
    emit changed();
}

} // namespace gavestan
