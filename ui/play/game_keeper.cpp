#include "ui/play/game_keeper.h"

#include "core/store/record_writer.h"

namespace gavestan {

void GameKeeper::keep(GameHost& host) {
    m_host = &host;
    LoadedGame game = load(host.m_game.record());
    game.isFreshDeal = host.m_isFreshDeal;
    host.m_game.setIdentity(m_autosave.hold(game));
    connect(&host, &GameHost::recordChanged, this, &GameKeeper::save);
    save();
}

void GameKeeper::release() {
    m_host = nullptr;
    m_isUpToDate = true;
    m_autosave.release();
}

void GameKeeper::saveCopy(const GameHost& host, const QString& path) {
    writeRecord(host.m_game.record(), path);
}

void GameKeeper::save() {
    if (m_host.isNull()) {
        m_autosave.retryUnfiledGames();
        return;
    }
    try {
        m_autosave.save(m_host->m_game.record(), m_host->m_game.played());
        m_isUpToDate = true;
        emit saved();
    } catch (const FileError& error) {
        m_isUpToDate = false;
        emit failed(error.problem());
    }
}

} // namespace gavestan
