#pragma once

#include "core/session/free_play.h"
#include "ui/present/game_wording.h"
#include "ui/room/table_mode.h"
#include "ui/words/record_seats.h"

namespace gavestan {

/// An ordinary game, or a match.
class FreePlayAtTable : public TableMode {
public:
    std::shared_ptr<const GameMode> mode() const override { return std::make_shared<FreePlay>(); }

    Phrase title(const GameSession& session) const override {
        return [kind = &session.kind(), match = session.match()] { return titleOf(*kind, match); };
    }

    LoadedGame freshGame(const GameSession& session) const override {
        return newGame(session.kind(), session.options(), recordedSeatsOf(session.players()),
                       session.matchOptions());
    }
};

} // namespace gavestan
