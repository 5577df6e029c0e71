#include "core/session/game_keeper.h"

namespace gavestan {

Identity GameKeeper::keep(const LoadedGame& game) {
    m_unsaved.reset();
    return m_autosave.hold(game, m_family);
}

void GameKeeper::save(const Record& record, const PlayedGame& played) {
    try {
        m_autosave.save(record, played);
        m_unsaved.reset();
        emit saved();
    } catch (const FileError& error) {
        m_unsaved = record;
        emit failed(error.problem());
    }
}

void GameKeeper::release() {
    m_unsaved.reset();
    m_autosave.release();
}

bool GameKeeper::retry() {
    if (m_unsaved) {
        const LoadedGame game = load(*m_unsaved);
        save(game.record, game.played);
    } else {
        m_autosave.retryUnfiledGames();
    }
    return !m_unsaved && !hasUnfiledGames();
}

bool GameKeeper::hasUnsavedMoves() const {
    if (!m_unsaved) {
        return false;
    }
    const LoadedGame game = load(*m_unsaved);
    return game.played.toMove() && !whoHasPlayed(game.record, game.played).empty();
}

} // namespace gavestan
