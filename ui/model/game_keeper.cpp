#include "ui/model/game_keeper.h"

#include "core/store/record_writer.h"

namespace gavestan {

void GameKeeper::keep(GameHost& host) {
    m_host = &host;
    host.m_game.setId(m_autosave.hold(host.m_game.record()));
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
    try {
        m_autosave.save(m_host->m_game.record(), m_host->m_game.played());
        m_isUpToDate = true;
    } catch (const RecordError& error) {
        m_isUpToDate = false;
        emit failed(error.problem());
    }
}

} // namespace gavestan
