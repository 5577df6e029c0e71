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

QJsonObject without(QJsonObject object, const QStringList& keys) {
    for (const QString& key : keys) {
        object.remove(key);
    }
    return object;
}

QList<RecordSeat> readSeats(const GameFacts& facts, const JsonField& field) {
    QList<RecordSeat> seats;
    for (const JsonField& item : field.items()) {
        RecordSeat seat{.name = item.member("name").text(),
                        .unknownKeys = without(item.object(), {"name", "bot"})};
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

Deck readDeck(const GameFacts& facts, const JsonField& field) {
    Deck deck;
    for (const JsonField& item : field.items()) {
        const auto card = named<AnyCard>(facts.cardNames, item.name());
        if (!card) {
            item.refuse(Cause::NotAllowed, toQStringList(facts.cardNames).join(", "));
        }
        deck.push_back(*card);
    }
    return deck;
}

/// What names no move becomes a move that does not exist. The replay then refuses the first bad move,
/// whatever is wrong with it, by its number.
AnyMove readMove(const GameFacts& facts, const JsonField& field) {
    const QString name = field.value().isDouble() ? jsonText(field.value()) : field.value().toString();
    return named<AnyMove>(facts.moveNames, name).value_or(AnyMove::fromIndex(facts.moveNames.size()));
}

QList<JsonField> optionalItems(const JsonField& root, const QString& key) {
    const auto field = root.optionalMember(key);
    return field ? field->items() : QList<JsonField>();
}

PlayedGame replayed(Transcript transcript, const JsonField& root) {
    const GameFacts& facts = transcript.kind->facts();
    const QList<JsonField> decks = optionalItems(root, "decks");
    const QList<JsonField> moves = optionalItems(root, "moves");
    for (const JsonField& deck : decks) {
        transcript.decks.push_back(readDeck(facts, deck));
    }
    for (const JsonField& move : moves) {
        transcript.moves.push_back(readMove(facts, move));
    }

    auto outcome = PlayedGame::replay(transcript);
    if (const auto* wrong = std::get_if<WrongDeck>(&outcome)) {
        decks.at(static_cast<qsizetype>(wrong->index)).refuse(Cause::WrongDeck);
    }
    if (const auto* refused = std::get_if<RefusedMove>(&outcome)) {
        const auto index = static_cast<qsizetype>(refused->index);
        RecordProblem problem = moves.at(index).problem(Cause::RefusedMove);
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
    record.unknownKeys = without(root.object(), {"format", "version", "game", "rules", "seats", "deal",
                                                 "first", "botSeed", "decks", "moves"});

    PlayedGame played = replayed(transcript, root);
    transcript = played.transcript();
    readNotes(record);
    return {std::move(record), std::move(played)};
}

LoadedGame readRecord(const QString& path) {
    QFile file(path);
    if (!file.exists()) {
        throw RecordError({.cause = Cause::NoSuchFile});
    }
    // Qt sets aside room for all that is asked for. A pipe has no size.
    const qint64 most = (file.size() > 0 ? std::min(file.size(), largestRecord) : largestRecord) + 1;
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(most) : QByteArray();
    if (file.error() != QFileDevice::NoError) {
        throw RecordError({.cause = Cause::Unreadable, .value = file.errorString()});
    }
    return parseRecord(bytes);
}

} // namespace gavestan
