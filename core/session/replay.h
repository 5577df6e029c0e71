#pragma once

#include "core/records/record.h"

#include <memory>

namespace gavestan {

/// A finished game at any of its moves. Its cards are nobody's secret any more, so any viewpoint can be had.
class Replay {
public:
    explicit Replay(Record finished) : m_record(std::move(finished)) {}

    const Record& record() const { return m_record; }
    std::size_t length() const { return m_record.transcript.moves.size(); }

    std::shared_ptr<const AnyView> view(std::size_t moveCount, Viewpoint viewpoint) const {
        Transcript soFar = m_record.transcript;
        soFar.moves.resize(moveCount);
        return std::get<PlayedGame>(PlayedGame::replay(soFar)).view(viewpoint);
    }

private:
    Record m_record;
};

} // namespace gavestan
