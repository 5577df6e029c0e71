#include "core/store/daily_puzzle.h"

#include "core/game/registry.h"

namespace gavestan {

PlayedGame DailyPuzzle::position() const {
    return std::get<PlayedGame>(PlayedGame::replay({.kind = kind,
                                                    .options = puzzle.options,
                                                    .seatCount = puzzle.seatCount,
                                                    .deal = puzzle.deal,
                                                    .moves = puzzle.moves}));
}

Grade gradeOn(QDate date) {
    constexpr int daysInAWeek = 7;
    const int sinceSaturday = (date.dayOfWeek() - Qt::Saturday + daysInAWeek) % daysInAWeek;
    return static_cast<Grade>(sinceSaturday / 2);
}

DailyPuzzle puzzleOn(QDate date) {
    const auto day = static_cast<std::uint64_t>(date.toJulianDay());
    const GameKind* kind = allGames()[day % 2];
    Random random{day};
    return {kind, kind->puzzle(gradeOn(date), random).value()};
}

} // namespace gavestan
