#include "core/records/record_notes.h"

#include "core/game/names.h"
#include "core/records/json_field.h"
#include "core/records/qt_text.h"

#include <QJsonArray>

namespace gavestan {
namespace {

template <class Value, class Read>
void takeNote(QJsonObject& unknownKeys, QLatin1String key, Value& value, const Read& read) {
    const QJsonValue written = unknownKeys.value(key);
    if (written.isUndefined()) {
        return;
    }
    try {
        value = std::invoke(read, JsonField(written));
        unknownKeys.remove(key);
    } catch (const FileError&) {
        return; // not in our form
    }
}

void require(bool holds, const JsonField& field) {
    if (!holds) {
        field.refuse(FileProblem::Cause::NotAllowed);
    }
}

std::size_t readMoveCount(const JsonField& field, qint64 lowest, const Transcript& transcript) {
    return static_cast<std::size_t>(field.wholeNumber(lowest, std::ssize(transcript.moves)));
}

QDateTime readMoment(const JsonField& field) {
    QDateTime moment = QDateTime::fromString(field.text(), Qt::ISODateWithMs);
    require(moment.isValid(), field);
    return moment;
}

bool readSwitch(const JsonField& field) {
    require(field.value().isBool(), field);
    return field.value().toBool();
}

QStringList readTexts(const JsonField& field) {
    QStringList texts;
    for (const JsonField& item : field.items()) {
        texts.append(item.text());
    }
    return texts;
}

Character readCharacter(const JsonField& field) {
    const auto character = named<Character>(characterNames, field.text());
    require(character.has_value(), field);
    return *character;
}

Rung readRung(const JsonField& field) {
    return static_cast<Rung>(field.wholeNumber(0, highestRung));
}

int readGuestNumber(const JsonField& field) {
    return static_cast<int>(field.wholeNumber(1, mostSeats));
}

Match readMatch(const JsonField& field, int seatCount) {
    constexpr int moreGamesThanAnybodyPlays = 1'000'000;
    Match match{static_cast<int>(field.member("to").wholeNumber(2, Match::longest)),
                static_cast<int>(field.member("game").wholeNumber(1, moreGamesThanAnybodyPlays))};
    const QList<JsonField> wins = field.member("wins").items();
    require(wins.size() == seatCount && field.object().size() == 3, field);
    for (const Seat seat : allSeats(seatCount)) {
        match.wins[seat] = static_cast<int>(wins.at(numberOf(seat)).wholeNumber(0, match.winsNeeded - 1));
    }
    return match;
}

StopNumber readStop(const JsonField& field) {
    return static_cast<StopNumber>(field.wholeNumber(1, std::numeric_limits<std::uint8_t>::max()));
}

PuzzleTry readPuzzleTry(const JsonField& field, const Transcript& transcript) {
    PuzzleTry attempt{
        .key = {transcript.kind,
                static_cast<Grade>(field.member("grade").wholeNumber(0, static_cast<int>(Grade::Hardest))),
                static_cast<std::uint32_t>(
                    field.member("seed").wholeNumber(0, std::numeric_limits<std::uint32_t>::max())),
                transcript.week.empty() ? Sky::Clear : Sky::Changing},
        .number = static_cast<int>(field.member("try").wholeNumber(1, std::numeric_limits<int>::max()))};
    if (const auto day = field.optionalMember("day")) {
        attempt.day = QDate::fromString(day->text(), Qt::ISODate);
    }
    require(field.object().size() == (attempt.day.isValid() ? 4 : 3), field);
    return attempt;
}

QJsonObject puzzleTryToJson(const PuzzleTry& attempt) {
    QJsonObject object{{"grade", static_cast<int>(attempt.key.grade)},
                       {"seed", qint64{attempt.key.seed}},
                       {"try", attempt.number}};
    if (attempt.day.isValid()) {
        object.insert("day", attempt.day.toString(Qt::ISODate));
    }
    return object;
}

QList<Takeover> readTakeovers(const JsonField& field, const Transcript& transcript) {
    QList<Takeover> takeovers;
    for (const JsonField& item : field.items()) {
        Takeover takeover{readMoveCount(item.member("after"), 0, transcript),
                          static_cast<Seat>(item.member("seat").wholeNumber(0, transcript.seatCount - 1))};
        if (const auto bot = item.optionalMember("bot")) {
            takeover.bot = bot->text();
        }
        require(item.object().size() == (takeover.bot ? 3 : 2), item);
        takeovers.append(takeover);
    }
    return takeovers;
}

QList<Leaver> readLeavers(const JsonField& field, const Transcript& transcript) {
    QList<Leaver> leavers;
    for (const JsonField& item : field.items()) {
        leavers.append({readMoveCount(item.member("after"), 0, transcript),
                        static_cast<Seat>(item.member("seat").wholeNumber(0, transcript.seatCount - 1)),
                        item.member("name").text(), item.member("person").text()});
        require(item.object().size() == 4, item);
    }
    return leavers;
}

QList<QueuedMoves> readQueued(const JsonField& field, const Transcript& transcript) {
    QList<QueuedMoves> queued;
    for (const JsonField& item : field.items()) {
        QueuedMoves chosen{readMoveCount(item.member("after"), 1, transcript), {}};
        for (const JsonField& name : item.member("moves").items()) {
            const auto move = named<AnyMove>(transcript.kind->facts().moveNames, name.name());
            require(move.has_value(), name);
            chosen.moves.push_back(*move);
        }
        require(item.object().size() == 2, item);
        queued.append(chosen);
    }
    return queued;
}

QJsonObject matchToJson(const Match& match, int seatCount) {
    QJsonArray wins;
    for (const Seat seat : allSeats(seatCount)) {
        wins.append(match.wins[seat]);
    }
    return {{"to", match.winsNeeded}, {"game", match.game}, {"wins", wins}};
}

QJsonArray takeoversToJson(const QList<Takeover>& takeovers) {
    QJsonArray array;
    for (const Takeover& takeover : takeovers) {
        QJsonObject object{{"after", static_cast<qint64>(takeover.after)}, {"seat", numberOf(takeover.seat)}};
        if (takeover.bot) {
            object.insert("bot", *takeover.bot);
        }
        array.append(object);
    }
    return array;
}

QJsonArray leaversToJson(const QList<Leaver>& leavers) {
    QJsonArray array;
    for (const Leaver& leaver : leavers) {
        array.append(QJsonObject{{"after", static_cast<qint64>(leaver.after)},
                                 {"seat", numberOf(leaver.seat)},
                                 {"name", leaver.name},
                                 {"person", leaver.person}});
    }
    return array;
}

QJsonArray queuedToJson(const QList<QueuedMoves>& queued, const GameFacts& facts) {
    QJsonArray array;
    for (const QueuedMoves& chosen : queued) {
        array.append(QJsonObject{{"after", static_cast<qint64>(chosen.after)},
                                 {"moves", namesToJson(facts.moveNames, chosen.moves)}});
    }
    return array;
}

} // namespace

void readNotes(Record& record) {
    const Transcript& transcript = record.transcript;
    const auto take = [&](const char* key, auto& value, const auto& read) {
        takeNote(record.unknownKeys, QLatin1String(key), value, read);
    };
    take("id", record.id, &JsonField::text);
    take("started", record.started, readMoment);
    take("finished", record.finished, readMoment);
    take("undo", record.allowsUndo, readSwitch);
    take("helped", record.helped, readTexts);
    take("order", record.order,
         [](const JsonField& field) { return field.wholeNumber(1, 1'000'000'000'000); });
    take("match", record.match,
         [&](const JsonField& field) { return readMatch(field, transcript.seatCount); });
    take("stop", record.stop, readStop);
    take("puzzle", record.puzzle, [&](const JsonField& field) { return readPuzzleTry(field, transcript); });
    take("takeovers", record.takeovers,
         [&](const JsonField& field) { return readTakeovers(field, transcript); });
    take("left", record.leavers, [&](const JsonField& field) { return readLeavers(field, transcript); });
    take("queued", record.queued, [&](const JsonField& field) { return readQueued(field, transcript); });
    for (RecordSeat& seat : record.seats) {
        takeNote(seat.unknownKeys, QLatin1String("person"), seat.person, &JsonField::text);
        takeNote(seat.unknownKeys, QLatin1String("portrait"), seat.portrait, &JsonField::text);
        takeNote(seat.unknownKeys, QLatin1String("guest"), seat.guestNumber, readGuestNumber);
        if (seat.bot) {
            takeNote(seat.unknownKeys, QLatin1String("character"), seat.character, readCharacter);
            takeNote(seat.unknownKeys, QLatin1String("rung"), seat.rung, readRung);
        }
    }
}

QList<std::pair<QString, QJsonValue>> notesToJson(const Record& record) {
    QList<std::pair<QString, QJsonValue>> notes;
    const auto addIf = [&](bool isWorthSaying, const char* key, const QJsonValue& value) {
        if (isWorthSaying) {
            notes.emplaceBack(key, value);
        }
    };
    addIf(!record.id.isEmpty(), "id", record.id);
    addIf(record.started.isValid(), "started", record.started.toString(Qt::ISODateWithMs));
    addIf(record.finished.isValid(), "finished", record.finished.toString(Qt::ISODateWithMs));
    addIf(!record.allowsUndo, "undo", false);
    addIf(!record.helped.isEmpty(), "helped", QJsonArray::fromStringList(record.helped));
    addIf(record.order > 0, "order", record.order);
    addIf(record.match.has_value(), "match",
          matchToJson(record.match.value_or(Match()), record.transcript.seatCount));
    addIf(record.stop.has_value(), "stop", static_cast<int>(record.stop.value_or(StopNumber())));
    addIf(record.puzzle.has_value(), "puzzle", puzzleTryToJson(record.puzzle.value_or(PuzzleTry())));
    addIf(!record.takeovers.isEmpty(), "takeovers", takeoversToJson(record.takeovers));
    addIf(!record.leavers.isEmpty(), "left", leaversToJson(record.leavers));
    addIf(!record.queued.isEmpty(), "queued", queuedToJson(record.queued, record.transcript.kind->facts()));
    return notes;
}

} // namespace gavestan
