#include "core/session/game_keeper.h"

namespace gavestan {

Identity GameKeeper::keep(const LoadedGame& game) {
    release();
    const Identity identity = m_autosave.take(game, m_family);
    m_errand.start([this] { m_autosave.lock(); },
                   [this] {
                       if (m_unsaved) {
                           write(*m_unsaved);
                       }
                   });
    return identity;
}

void GameKeeper::save(const Record& record) {
    m_unsaved = record;
    if (!m_errand.isUnderWay()) {
        write(record);
    }
}

void GameKeeper::release() {
    finishSaving();
    m_unsaved.reset();
    m_autosave.release();
}

bool GameKeeper::retry() {
    finishSaving();
    if (m_unsaved) {
        write(*m_unsaved);
        finishSaving();
    } else {
        m_autosave.retryUnfiledGames();
        m_hasUnfiledGames = m_autosave.hasUnfiledGames();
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

void GameKeeper::write(const Record& record) {
    const auto problem = std::make_shared<std::optional<FileProblem>>();
    const auto work = [this, record, problem] {
        try {
            m_autosave.save(record, load(record).played);
        } catch (const FileError& error) {
            *problem = error.problem();
        }
    };
    m_errand.start(work, [this, record, problem] {
        m_hasUnfiledGames = m_autosave.hasUnfiledGames();
        if (m_unsaved && m_unsaved != record) {
            write(*m_unsaved);
        } else if (*problem) {
            emit failed(**problem);
        } else {
            m_unsaved.reset();
            emit saved();
        }
    });
}

} // namespace gavestan
