#include "core/records/record_reader.h"

#include "core/game/names.h"
#include "core/game/registry.h"
#include "core/records/qt_text.h"
#include "core/records/record_notes.h"
#include "core/records/whole_file.h"

#include <limits>

namespace gavestan {
namespace {

void checkFormat(const JsonField& root) {
    if (const JsonField format = root.member("format"); format.text() != u"gavestan") {
        format.refuse(FileProblem::Cause::OtherFormat);
    }
    const JsonField version = root.member("version");
    if (version.wholeNumber() > recordVersion) {
        version.refuse(FileProblem::Cause::NewerVersion);
    }
    version.wholeNumber(1, recordVersion);
}

const GameKind& readKind(const JsonField& game) {
    const GameKind* kind = findGame(game.text().toStdString());
    if (kind == nullptr) {
        game.refuse(FileProblem::Cause::UnknownGame);
    }
    return *kind;
}

OptionValue readOption(const OptionSpec& spec, const JsonField& field) {
    QStringList allowed;
    for (const OptionValue& value : spec.values) {
        if (toJson(value) == field.value()) {
            return value;
        }
        allowed.append(jsonText(toJson(value)));
    }
    field.refuse(FileProblem::Cause::NotAllowed, allowed.join(", "));
}

QJsonObject without(const QJsonObject& object, std::initializer_list<QStringView> keys) {
    QJsonObject rest;
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (const QString key = member.key(); std::ranges::find(keys, key) == keys.end()) {
            rest.insert(key, member.value());
        }
    }
    return rest;
}

QList<RecordSeat> readSeats(const GameFacts& facts, const JsonField& field) {
    QList<RecordSeat> seats;
    for (const JsonField& item : field.items()) {
        RecordSeat seat{.name = item.member("name").text(),
                        .unknownKeys = without(item.object(), {u"name", u"bot"})};
        if (const auto bot = item.optionalMember("bot")) {
            seat.bot = bot->text();
        }
        seats.append(seat);
    }
    if (!facts.seats(static_cast<int>(seats.size()))) {
        field.refuse(FileProblem::Cause::WrongSeatCount,
                     QStringLiteral("%1-%2").arg(facts.fewestSeats).arg(facts.mostSeats));
    }
    return seats;
}

HeadStart readHeadStart(const JsonField& field, int seatCount) {
    const QList<JsonField> clovers = field.items();
    if (clovers.size() != seatCount) {
        field.refuse(FileProblem::Cause::NotOneForEachSeat);
    }
    HeadStart headStart;
    for (const Seat seat : allSeats(seatCount)) {
        headStart[seat] = cloversOf(static_cast<int>(clovers.at(numberOf(seat)).wholeNumber(0, mostClovers)));
    }
    return headStart;
}

Sides readSides(const JsonField& field, const Transcript& transcript) {
    const QList<JsonField> items = field.items();
    if (items.size() != transcript.seatCount) {
        field.refuse(FileProblem::Cause::NotOneForEachSeat);
    }
    Sides sides;
    for (const JsonField& item : items) {
        sides.push_back(static_cast<Side>(item.wholeNumber(0, 1)));
    }
    const SideTables& tables = transcript.kind->facts().sideTables;
    if (!tables.has(sides.sizes())) {
        field.refuse(FileProblem::Cause::NoSuchSides, sizesInFigures(tables));
    }
    if (!tables.allow(sides)) {
        field.refuse(FileProblem::Cause::SidesMustAlternate);
    }
    if (transcript.headStart != HeadStart()) {
        field.refuse(FileProblem::Cause::SidesWithClovers);
    }
    return sides;
}

/// Empty where it names nothing.
template <class T>
std::optional<T> codeIn(std::span<const std::string_view> names, QJsonValueConstRef value) {
    return named<T>(names, value.isDouble() ? jsonText(value) : value.toString());
}

Deck readDeck(const GameFacts& facts, const JsonField& field) {
    Deck deck;
    for (const QJsonArray cards = field.array(); const QJsonValueConstRef value : cards) {
        const auto card = codeIn<AnyCard>(facts.cardNames, value);
        if (!card) {
            const JsonField item = field.item(std::ssize(deck));
            item.name(); // a wrong type is the plainer fault
            item.refuse(FileProblem::Cause::NotAllowed, toQStringList(facts.cardNames).join(", "));
        }
        deck.push_back(*card);
    }
    return deck;
}

JsonField optionalList(const JsonField& root, const QString& key) {
    return root.optionalMember(key).value_or(JsonField(QJsonArray()));
}

PlayedGame replayed(Transcript transcript, const JsonField& root) {
    const GameFacts& facts = transcript.kind->facts();
    const QList<JsonField> decks = optionalList(root, QStringLiteral("decks")).items();
    const JsonField moves = optionalList(root, QStringLiteral("moves"));
    const QJsonArray moveNames = moves.array();
    for (const JsonField& deck : decks) {
        transcript.decks.push_back(readDeck(facts, deck));
    }
    // What names no move becomes a move that does not exist. The replay then refuses the first bad move,
    // whatever is wrong with it, by its number.
    for (const QJsonValueConstRef name : moveNames) {
        transcript.moves.push_back(
            codeIn<AnyMove>(facts.moveNames, name).value_or(AnyMove::fromIndex(facts.moveNames.size())));
    }

    auto outcome = PlayedGame::replay(transcript);
    if (const auto* wrong = std::get_if<WrongDeck>(&outcome)) {
        decks.at(static_cast<qsizetype>(wrong->index)).refuse(FileProblem::Cause::WrongDeck);
    }
    if (const auto* refused = std::get_if<RefusedMove>(&outcome)) {
        const auto index = static_cast<qsizetype>(refused->index);
        FileProblem problem = moves.item(index).problem(FileProblem::Cause::RefusedMove);
        problem.number = index + 1;
        problem.kind = transcript.kind;
        problem.refusal = refused->refusal;
        throw FileError(problem);
    }
    return std::get<PlayedGame>(std::move(outcome));
}

} // namespace

QString sizesInFigures(const SideTables& tables) {
    QStringList sizes;
    for (const auto [larger, smaller] : tables.sizes) {
        sizes.append(QStringLiteral("%1+%2").arg(larger).arg(smaller));
    }
    return sizes.join(", ");
}

Week readWeek(const JsonField& field) {
    const QList<JsonField> days = field.items();
    if (days.isEmpty() || days.size() > longestWeek) {
        field.refuse(FileProblem::Cause::WrongDayCount, QStringLiteral("1-%1").arg(longestWeek));
    }
    Week week;
    for (const JsonField& day : days) {
        const auto weather = named<Weather>(weatherNames, day.text());
        if (!weather) {
            day.refuse(FileProblem::Cause::NotAllowed, toQStringList(weatherNames).join(", "));
        }
        week.push_back(*weather);
    }
    return week;
}

Options readOptions(std::span<const OptionSpec> specs, const JsonField& rules) {
    for (const QString& key : rules.object().keys()) {
        if (std::ranges::find(specs, key.toStdString(), &OptionSpec::key) == specs.end()) {
            rules.member(key).refuse(FileProblem::Cause::UnknownOption);
        }
    }
    Options options;
    for (const OptionSpec& spec : specs) {
        const QString key = toQString(spec.key);
        options.push_back(spec.ifMissing && !rules.optionalMember(key) ? *spec.ifMissing
                                                                       : readOption(spec, rules.member(key)));
    }
    return options;
}

LoadedGame parseRecord(const QByteArray& bytes) {
    if (bytes.size() > largestFile) {
        throw FileError({.cause = FileProblem::Cause::TooLarge});
    }
    const JsonField root(parseJsonObject(bytes));
    checkFormat(root);
    const GameKind& kind = readKind(root.member("game"));

    Record record;
    Transcript& transcript = record.transcript;
    transcript.kind = &kind;
    const JsonField rules = root.member("rules");
    QJsonObject options = without(rules.object(), {u"headStart"});
    if (kind.facts().hasWeather && options.contains(u"weather")) {
        transcript.week = readWeek(rules.member("weather"));
        options.remove(u"weather");
    }
    const bool hasSides = !kind.facts().sideTables.sizes.empty() && !options.take(u"sides").isUndefined();
    transcript.options = readOptions(kind.facts().options, JsonField(options, "rules"));
    record.seats = readSeats(kind.facts(), root.member("seats"));
    transcript.seatCount = static_cast<int>(record.seats.size());
    if (const auto clovers = rules.optionalMember("headStart")) {
        transcript.headStart = readHeadStart(*clovers, transcript.seatCount);
    }
    if (hasSides) {
        transcript.sides = readSides(rules.member("sides"), transcript);
    }
    transcript.deal = static_cast<DealNumber>(root.member("deal").wholeNumber(0, highestDeal));
    if (const auto first = root.optionalMember("first")) {
        transcript.first = static_cast<Seat>(first->wholeNumber(0, transcript.seatCount - 1));
    }
    if (const auto seed = root.optionalMember("botSeed")) {
        record.botSeed =
            static_cast<BotSeed>(seed->wholeNumber(0, std::numeric_limits<std::uint32_t>::max()));
    }
    record.unknownKeys = without(root.object(), {u"format", u"version", u"game", u"rules", u"seats", u"deal",
                                                 u"first", u"botSeed", u"decks", u"moves"});

    PlayedGame played = replayed(transcript, root);
    transcript = played.transcript();
    readNotes(record);
    return {std::move(record), std::move(played)};
}

LoadedGame readRecord(const QString& path) {
    return parseRecord(readWholeFile(path));
}

} // namespace gavestan
