// libFuzzer's way into the record reader, and into all that is done with a record that it accepts.
// Run it through tests/tools/fuzz.

#include "core/records/live_game.h"
#include "core/records/new_games.h"
#include "core/records/record_reader.h"
#include "core/records/record_writer.h"
#include "core/session/replay.h"
#include "ui/bandida/game_ui.h"
#include "ui/present/file_wording.h"
#include "ui/present/game_wording.h"
#include "ui/present/narration.h"
#include "ui/unexploded_cow/game_ui.h"
#include "ui/words/record_seats.h"

#include <cstdlib>

using namespace gavestan;

namespace {

void expect(bool holds) {
    if (!holds) {
        std::abort();
    }
}

/// The steps of the later events must lead from the earlier picture to the later one.
void replayIt(const Record& record) {
    const GameUi& ui = uiOf(*record.transcript.kind);
    const Players players = playersOf(record, {});
    const Replay replay(record);
    for (const Viewpoint viewpoint : {Viewpoint::allCardsUp(), Viewpoint::of(Seat{1})}) {
        const Narration before(
            ui, players, replay.view(replay.length() - std::min<std::size_t>(replay.length(), 4), viewpoint));
        const Narration after(ui, players, replay.view(replay.length(), viewpoint));
        TableModel table;
        table.reset(players, {}, before.picture());
        for (const Step& step : after.recap({before.view().eventCount, after.view().eventCount})) {
            step.applyTo(table);
        }
        expect(table.picture().cards == after.picture().cards);
    }
    for (const Award& award : ui.awards) {
        award.measure(*replay.view(replay.length(), Viewpoint::allCardsUp()));
    }
    expect(!replayTitleOf(record).isEmpty() && !dateInWords(record.started).isEmpty());
}

void playOnWithIt(const Record& record) {
    LiveGame game(playOnFrom(record, record.transcript.moves.size() * 3 / 4));
    for (const Seat seat : allSeats(record.transcript.seatCount)) {
        if (const std::vector<AnyMove> queued = game.queuedFor(seat); !queued.empty()) {
            std::ignore = game.play(queued);
        }
        const Transcript before = game.record().transcript;
        if (game.lastDecisionOf(seat)) {
            game.undo(seat);
            game.redo();
            expect(game.record().transcript == before);
        }
    }
    expect(parseRecord(formatRecord(game.record())).record.transcript == game.record().transcript);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    registerGame(bandida::gameUi());
    registerGame(unexploded_cow::gameUi());
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    std::optional<Record> record;
    try {
        record = parseRecord(QByteArray(data, static_cast<qsizetype>(size))).record;
    } catch (const FileError& error) {
        expect(!describe(error.problem()).isEmpty());
        return 0;
    }
    const QByteArray written = formatRecord(*record);
    expect(formatRecord(parseRecord(written).record) == written);
    replayIt(*record);
    playOnWithIt(*record);
    return 0;
}
