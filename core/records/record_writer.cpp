#include "core/records/record_writer.h"

#include "core/records/json_field.h"
#include "core/records/qt_text.h"
#include "core/records/record_notes.h"
#include "core/records/whole_file.h"

#include <QJsonArray>

namespace gavestan {
namespace {

QJsonArray seatsToJson(const QList<RecordSeat>& seats) {
    QJsonArray array;
    for (const RecordSeat& seat : seats) {
        QJsonObject object = seat.unknownKeys;
        object.insert("name", seat.name);
        if (seat.bot) {
            object.insert("bot", *seat.bot);
        }
        if (seat.character) {
            object.insert("character", toQString(nameOf(characterNames, *seat.character)));
        }
        if (seat.rung) {
            object.insert("rung", static_cast<int>(*seat.rung));
        }
        if (seat.guestNumber > 0) {
            object.insert("guest", seat.guestNumber);
        }
        for (const auto& [key, text] :
             {std::pair("person", seat.person), std::pair("portrait", seat.portrait)}) {
            if (!text.isEmpty()) {
                object.insert(QLatin1String(key), text);
            }
        }
        array.append(object);
    }
    return array;
}

QJsonObject rulesToJson(const Transcript& transcript) {
    QJsonObject rules = optionsToJson(*transcript.kind, transcript.options);
    if (transcript.headStart != HeadStart()) {
        QJsonArray clovers;
        for (const Seat seat : allSeats(transcript.seatCount)) {
            clovers.append(countOf(transcript.headStart[seat]));
        }
        rules.insert("headStart", clovers);
    }
    if (!transcript.sides.empty()) {
        rules.insert("sides", sidesToJson(transcript.sides));
    }
    if (!transcript.week.empty()) {
        rules.insert("weather", namesToJson(weatherNames, transcript.week));
    }
    return rules;
}

} // namespace

QJsonArray sidesToJson(const Sides& sides) {
    QJsonArray array;
    for (const Seat seat : allSeats(sides.size())) {
        array.append(static_cast<int>(sides[seat]));
    }
    return array;
}

QJsonObject optionsToJson(const GameKind& kind, const Options& options) {
    QJsonObject object;
    for (std::size_t option = 0; option < options.size(); ++option) {
        object.insert(toQString(kind.facts().options[option].key), toJson(options[option]));
    }
    return object;
}

QByteArray formatRecord(const Record& record) {
    const Transcript& transcript = record.transcript;
    const GameFacts& facts = transcript.kind->facts();
    QJsonArray decks;
    for (const Deck& deck : transcript.decks) {
        decks.append(namesToJson(facts.cardNames, deck));
    }

    // Line by line, because QJsonDocument sorts the keys and gives each card a line of its own.
    QStringList lines;
    const auto add = [&](const QString& key, const QJsonValue& value) {
        lines.append(QStringLiteral("  %1: %2").arg(jsonText(key), jsonText(value)));
    };
    add("format", "gavestan");
    add("version", recordVersion);
    add("game", toQString(facts.id));
    add("rules", rulesToJson(transcript));
    add("seats", seatsToJson(record.seats));
    add("deal", static_cast<qint64>(transcript.deal));
    add("first", numberOf(transcript.first.value_or(firstSeat(transcript.deal, transcript.seatCount))));
    if (record.botSeed) {
        add("botSeed", static_cast<qint64>(*record.botSeed));
    }
    add("decks", decks);
    add("moves", namesToJson(facts.moveNames, transcript.moves));
    QJsonObject unknownKeys = record.unknownKeys;
    for (const auto& [key, value] : notesToJson(record)) {
        add(key, value);
        unknownKeys.remove(key);
    }
    for (const QString& key : unknownKeys.keys()) {
        add(key, unknownKeys.value(key));
    }
    return "{\n" + lines.join(",\n").toUtf8() + "\n}\n";
}

void writeRecord(const Record& record, const QString& path) {
    writeWholeFile(path, formatRecord(record));
}

} // namespace gavestan
