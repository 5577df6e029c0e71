#include "core/store/record.h"

#include "core/game/names.h"
#include "core/store/qt_text.h"

namespace gavestan {

std::optional<Level> RecordSeat::level() const {
    if (!bot) {
        return std::nullopt;
    }
    return named<Level>(levelNames, bot->toStdString()).value_or(strongestLevel);
}

void Record::markHelped(Help help) {
    constexpr std::array<std::string_view, 4> helpNames{"undo", "hint", "takeover", "replay"};
    if (const QString name = toQString(nameOf(helpNames, help)); !helped.contains(name)) {
        helped.append(name);
    }
}

bool Record::isPersonsChair(Seat seat) const {
    const RecordSeat& sitter = seats.at(numberOf(seat));
    return !sitter.bot || !sitter.person.isEmpty() ||
           std::ranges::count(takeovers, seat, &Takeover::seat) > 0;
}

bool Record::personPlayed(Seat seat, std::size_t after) const {
    bool played = isPersonsChair(seat);
    for (const Takeover& takeover : takeovers) {
        if (takeover.seat == seat && takeover.after <= after) {
            played = !takeover.bot;
        }
    }
    return played;
}

bool Record::followsItsDealNumber() const {
    std::size_t shuffle = 0;
    return transcript.first == firstSeat(transcript.deal, transcript.seatCount) &&
           std::ranges::all_of(transcript.decks, [&](const Deck& deck) {
               return deck == shuffled(deck, transcript.deal, shuffle++);
           });
}

void Record::rewind(std::size_t count) {
    transcript.moves.resize(count);
    queued.removeIf([count](const QueuedMoves& chosen) { return chosen.after > count; });
    for (Takeover& takeover : takeovers) { // whoever has a chair now keeps it
        takeover.after = std::min(takeover.after, count);
    }
}

LoadedGame load(Record record) {
    auto played = std::get<PlayedGame>(PlayedGame::replay(record.transcript));
    record.transcript = played.transcript();
    return {std::move(record), std::move(played)};
}

} // namespace gavestan
