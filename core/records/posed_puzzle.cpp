#include "core/records/posed_puzzle.h"

#include "core/game/registry.h"

namespace gavestan {
namespace {

QDate& pretendedDay() {
    static QDate day;
    return day;
}

} // namespace

PosedPuzzle::PosedPuzzle(const PuzzleKey& key) : kind(key.kind) {
    Random random{key.seed};
    puzzle = kind->puzzles()->make(key.grade, key.sky, random);
}

PlayedGame PosedPuzzle::position() const {
    return std::get<PlayedGame>(PlayedGame::replay({.kind = kind,
                                                    .options = puzzle.options,
                                                    .seatCount = puzzle.seatCount,
                                                    .deal = puzzle.deal,
                                                    .moves = puzzle.moves,
                                                    .week = puzzle.week}));
}

int daysSinceSaturday(QDate date) {
    constexpr int daysInAWeek = 7;
    return (date.dayOfWeek() - Qt::Saturday + daysInAWeek) % daysInAWeek;
}

Grade gradeOn(QDate date) {
    return static_cast<Grade>(daysSinceSaturday(date) / 2);
}

PuzzleKey puzzleOn(QDate date) {
    const auto day = static_cast<std::uint32_t>(date.toJulianDay());
    // Earlier days keep the puzzles that release 0.2 gave them.
    return {allGames()[day % 2], gradeOn(date), day, date > QDate(2027, 1, 31) ? Sky::Changing : Sky::Clear};
}

QDate today() {
    return pretendedDay().isValid() ? pretendedDay() : QDate::currentDate();
}

void pretendTodayIs(QDate date) {
    pretendedDay() = date;
}

} // namespace gavestan
