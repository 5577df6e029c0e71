#include "core/records/record.h"

#include "core/game/names.h"
#include "core/records/qt_text.h"

namespace gavestan {
namespace {

QString helpName(Help help) {
    constexpr std::array<std::string_view, 6> helpNames{"undo",   "hint", "takeover",
                                                        "replay", "seen", "eased"};
    return toQString(nameOf(helpNames, help));
}

} // namespace

RecordSeat RecordSeat::ofBot(const QString& name, const Mind& mind) {
    return {.name = name,
            .bot = toQString(nameOf(levelNames, mind.strength.level())),
            .character = mind.character,
            .rung = mind.strength.rung()};
}

std::optional<Strength> RecordSeat::strength() const {
    if (!bot) {
        return std::nullopt;
    }
    return rung ? Strength(*rung) : named<Level>(levelNames, *bot).value_or(strongestLevel);
}

void Record::markHelped(Help help) {
    if (!wasHelpedBy(help)) {
        helped.append(helpName(help));
    }
}

bool Record::wasHelpedBy(Help help) const {
    return helped.contains(helpName(help));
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
    finished = {};
    queued.removeIf([count](const QueuedMoves& chosen) { return chosen.after > count; });
    for (Takeover& takeover : takeovers) { // whoever has a chair now keeps it
        takeover.after = std::min(takeover.after, count);
    }
    for (Leaver& leaver : leavers) {
        leaver.after = std::min(leaver.after, count);
    }
}

QDateTime localTimeNow() {
    const QDateTime now = QDateTime::currentDateTime();
    return now.toOffsetFromUtc(now.offsetFromUtc());
}

Seats whoHasPlayed(const Record& record, const PlayedGame& played) {
    Seats people;
    for (std::size_t move = 0; move < played.moveCount(); ++move) {
        const Turn turn = played.turns()[move];
        if (turn.hadChoice && record.personPlayed(turn.seat, move) && !people.contains(turn.seat)) {
            people.push_back(turn.seat);
        }
    }
    return people;
}

bool leadsTo(const Transcript& earlier, const Transcript& later) {
    Transcript cutShort = later;
    cutShort.moves.resize(std::min(earlier.moves.size(), later.moves.size()));
    cutShort.decks.resize(std::min(earlier.decks.size(), later.decks.size()));
    return cutShort == earlier;
}

LoadedGame load(Record record) {
    auto played = std::get<PlayedGame>(PlayedGame::replay(record.transcript));
    record.transcript = played.transcript();
    return {std::move(record), std::move(played)};
}

Heights Record::heights() const {
    Heights heights;
    for (const Seat seat : allSeats(transcript.seatCount)) {
        if (const std::optional<Strength> bot = seats.at(numberOf(seat)).strength()) {
            heights[seat] = bot->height();
        }
    }
    return heights;
}

} // namespace gavestan
