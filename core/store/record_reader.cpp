#include "core/store/record_reader.h"

#include "core/game/names.h"
#include "core/games.h"
#include "core/store/qt_text.h"
#include "core/store/record_notes.h"

#include <QFile>
#include <QJsonDocument>
#include <QStringDecoder>

#include <limits>

namespace gavestan {
namespace {

using Cause = RecordProblem::Cause;

QStringConverter::Encoding encodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return *marked;
    }
    // JSON begins with an ASCII character, which UTF-16 pads with a zero byte.
    switch (bytes.left(2).indexOf('\0')) {
    case 0: return QStringConverter::Utf16BE;
    case 1: return QStringConverter::Utf16LE;
    default: return QStringConverter::Utf8;
    }
}

QByteArray asUtf8(const QByteArray& bytes) {
    QStringDecoder decoder(encodingOf(bytes), QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    if (decoder.hasError()) {
        throw RecordError({.cause = Cause::BadEncoding});
    }
    return text.toUtf8();
}

JsonField parseObject(const QByteArray& bytes) {
    const QByteArray text = asUtf8(bytes);
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        const qsizetype line = text.left(std::max(0, error.offset - 1)).count('\n') + 1;
        throw RecordError({.cause = Cause::BrokenJson, .value = error.errorString(), .number = line});
    }
    if (!document.isObject()) {
        throw RecordError({.cause = Cause::NotAnObject});
    }
    return JsonField(document.object());
}

void checkFormat(const JsonField& root) {
    if (const JsonField format = root.member("format"); format.text() != u"gavestan") {
        format.refuse(Cause::OtherFormat);
    }
    const JsonField version = root.member("version");
    if (version.wholeNumber() > recordVersion) {
        version.refuse(Cause::NewerVersion);
    }
    version.wholeNumber(1, recordVersion);
}

const GameKind& readKind(const JsonField& game) {
    const GameKind* kind = findGame(game.text().toStdString());
    if (kind == nullptr) {
        game.refuse(Cause::UnknownGame);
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
    field.refuse(Cause::NotAllowed, allowed.join(", "));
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
        field.refuse(Cause::WrongSeatCount,
                     QStringLiteral("%1-%2").arg(facts.fewestSeats).arg(facts.mostSeats));
    }
    return seats;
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
            item.refuse(Cause::NotAllowed, toQStringList(facts.cardNames).join(", "));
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
        decks.at(static_cast<qsizetype>(wrong->index)).refuse(Cause::WrongDeck);
    }
    if (const auto* refused = std::get_if<RefusedMove>(&outcome)) {
        const auto index = static_cast<qsizetype>(refused->index);
        RecordProblem problem = moves.item(index).problem(Cause::RefusedMove);
        problem.number = index + 1;
        problem.kind = transcript.kind;
        problem.refusal = refused->refusal;
        throw RecordError(problem);
    }
    return std::get<PlayedGame>(std::move(outcome));
}

} // namespace

Options readOptions(const GameKind& kind, const JsonField& rules) {
    const auto specs = kind.facts().options;
    for (const QString& key : rules.object().keys()) {
        if (std::ranges::find(specs, key.toStdString(), &OptionSpec::key) == specs.end()) {
            rules.member(key).refuse(Cause::UnknownOption);
        }
    }
    Options options;
    for (const OptionSpec& spec : specs) {
        options.push_back(readOption(spec, rules.member(toQString(spec.key))));
    }
    return options;
}

LoadedGame parseRecord(const QByteArray& bytes) {
    if (bytes.size() > largestRecord) {
        throw RecordError({.cause = Cause::TooLarge});
    }
    const JsonField root = parseObject(bytes);
    checkFormat(root);
    const GameKind& kind = readKind(root.member("game"));

    Record record;
    Transcript& transcript = record.transcript;
    transcript.kind = &kind;
    transcript.options = readOptions(kind, root.member("rules"));
    record.seats = readSeats(kind.facts(), root.member("seats"));
    transcript.seatCount = static_cast<int>(record.seats.size());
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
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        // Qt sets aside room for all that is asked for. A pipe has no size.
        const qint64 size = file.size();
        bytes = file.read((size > 0 ? std::min(size, largestRecord) : largestRecord) + 1);
    } else if (!file.exists()) {
        throw RecordError({.cause = Cause::NoSuchFile});
    }
    if (file.error() != QFileDevice::NoError) {
        throw RecordError({.cause = Cause::Unreadable, .value = file.errorString()});
    }
    return parseRecord(bytes);
}

} // namespace gavestan
