#include "core/game/registry.h"
#include "core/records/record_reader.h"
#include "core/records/record_writer.h"
#include "core/records/whole_file.h"
#include "tests/support/test_main.h"

#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

namespace gavestan::test {

class RecordTest : public Suite {
    Q_OBJECT

    using Cause = FileProblem::Cause;

    /// A version 1 record, which every later release must open.
    static QByteArray sample() { return contentsOf(sourcePath("tests/fixtures/version-1.gavestan")); }

    static QByteArray sampleWith(const QString& key, const QJsonValue& value) {
        QJsonObject object = QJsonDocument::fromJson(sample()).object();
        object.insert(key, value); // an undefined value removes the key
        return QJsonDocument(object).toJson();
    }

    static FileProblem problemOf(const std::function<void()>& attempt) {
        try {
            attempt();
        } catch (const FileError& error) {
            return error.problem();
        }
        return {.key = "nothing was refused"};
    }

private slots:
    void readsEveryKey() {
        const Record record = parseRecord(sample()).record;
        QVERIFY(record.transcript.options == (Options{2, true}));
        QVERIFY(record.transcript.deal == DealNumber{1405});
        QVERIFY(record.transcript.first == Seat{0});
        QVERIFY(record.botSeed == BotSeed{4'000'000'000});
        QCOMPARE(record.transcript.moves.size(), 3U);
        QCOMPARE(record.seats[0].name, "سارا");
        QVERIFY(!record.seats[0].strength());
        QVERIFY(record.seats[1].strength() == Level::Hard);
    }

    void rewritingKeepsWhatItDoesNotKnow() {
        const QByteArray later =
            sample()
                .replace("\"hard\"", R"("grandmaster", "mood": [1, null])")
                .replace("\"deal\"",
                         R"("match": {"to": 3, "id": 9007199254740993}, "یادداشت": [[]], "deal")");
        const Record record = parseRecord(later).record;
        QVERIFY(record.seats[1].strength() == strongestLevel);
        QCOMPARE(QJsonDocument::fromJson(formatRecord(record)), QJsonDocument::fromJson(later));
    }

    void keepsCloversCharactersAndRungs() {
        const QByteArray bytes = sample()
                                     .replace("\"lassos\"", R"("headStart": [2, 0], "lassos")")
                                     .replace("\"hard\"", R"("hard", "character": "hapoo", "rung": 9)");
        const Record record = parseRecord(bytes).record;
        QVERIFY(record.transcript.headStart[Seat{0}] == Clovers::Two);
        QVERIFY(record.seats[1].character == Character::Hapoo);
        QVERIFY(record.seats[1].strength() == Strength(Rung{9}));
        QCOMPARE(QJsonDocument::fromJson(formatRecord(record)), QJsonDocument::fromJson(bytes));
    }

    void aHeadStartOfNoneIsNotWritten() {
        const QByteArray bytes = sample().replace("\"lassos\"", R"("headStart": [0, 0], "lassos")");
        QVERIFY(!formatRecord(parseRecord(bytes).record).contains("headStart"));
    }

    void aLaterReleasesCharacterAndRungSurvive() {
        const QByteArray later = sample().replace("\"hard\"", R"("hard", "character": "fox", "rung": 99)");
        const Record record = parseRecord(later).record;
        QVERIFY(record.seats[1].strength() == Level::Hard);
        QCOMPARE(QJsonDocument::fromJson(formatRecord(record)), QJsonDocument::fromJson(later));
    }

    void theDealFillsInWhatIsMissing() {
        QJsonObject bare = QJsonDocument::fromJson(sample()).object();
        for (const char* key : {"first", "decks", "moves"}) {
            bare.remove(key);
        }
        const Record record = parseRecord(QJsonDocument(bare).toJson()).record;
        QVERIFY(record.transcript.first == firstSeat(DealNumber{1405}, 2));
        const Deck& deck = record.transcript.decks.at(0);
        QVERIFY(deck == shuffled(deck, DealNumber{1405}, 0));
        const QJsonObject written = QJsonDocument::fromJson(formatRecord(record)).object();
        QCOMPARE(written.keys(), QJsonDocument::fromJson(sample()).object().keys());
    }

    void loadingDiscardsDecksThatPlayHasNotReached() {
        const QByteArray whole = contentsOf(sourcePath("tests/cases/unexploded-cow-reshuffle.gavestan"));
        LoadedGame early = parseRecord(QByteArray(whole).replace(R"("5", "2"])", R"("5"])"));
        QCOMPARE(early.record.transcript.decks.size(), 1U);

        const Transcript recorded = parseRecord(whole).record.transcript;
        QVERIFY(!early.played.play(recorded.moves.back()));
        QVERIFY(early.played.transcript().decks.at(1) == shuffled(recorded.decks.at(1), recorded.deal, 1));
    }

    void acceptsWhatEditorsAndPeopleDo_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = QString::fromUtf8(sample());
        const auto encoded = [&](QStringConverter::Encoding encoding, const QString& before) -> QByteArray {
            return QStringEncoder(encoding)(before + text);
        };
        const QString mark(QChar::ByteOrderMark);
        QTest::newRow("UTF-8 with a mark") << encoded(QStringConverter::Utf8, mark);
        QTest::newRow("UTF-16LE") << encoded(QStringConverter::Utf16LE, mark);
        QTest::newRow("UTF-16BE") << encoded(QStringConverter::Utf16BE, mark);
        QTest::newRow("CRLF") << sample().replace("\n", "\r\n");
        QTest::newRow("sorted keys") << QJsonDocument::fromJson(sample()).toJson(QJsonDocument::Compact);
        QTest::newRow("bare numbers") << sample().replace("\"1\"", "1").replace("\"3\"", "3.0");
        QTest::newRow("exactly 1 MiB") << sample().leftJustified(largestFile);
    }

    void acceptsWhatEditorsAndPeopleDo() {
        QFETCH(const QByteArray, bytes);
        QVERIFY(parseRecord(bytes).record == parseRecord(sample()).record);
    }

    void refusesUtf16ThatHasNoMark() {
        const QByteArray bytes = QStringEncoder(QStringConverter::Utf16LE)(QString::fromUtf8(sample()));
        QVERIFY_THROWS_EXCEPTION(FileError, parseRecord(bytes));
    }

    void acceptsAMoveAsABareNumber() {
        const QByteArray quoted = contentsOf(sourcePath("tests/cases/unexploded-cow-bomb.gavestan"));
        QVERIFY(parseRecord(QByteArray(quoted).replace("\"5\"", "5")).record == parseRecord(quoted).record);
    }

    void refusesByName_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("cause");
        QTest::addColumn<QString>("key");
        const auto row = [](const char* name, const QByteArray& bytes, Cause cause, const QString& key) {
            QTest::newRow(name) << bytes << static_cast<int>(cause) << key;
        };
        const auto edited = [](const char* from, const char* to) { return sample().replace(from, to); };
        row("empty", "", Cause::BrokenJson, "");
        row("cut short", sample().left(90), Cause::BrokenJson, "");
        row("a list", "[]", Cause::NotAnObject, "");
        row("code page", edited("سارا", "\xD3\xC7\xD1\xC7"), Cause::BadEncoding, "");
        row("too large", sample().leftJustified(largestFile + 1), Cause::TooLarge, "");
        row("format", sampleWith("format", "chess"), Cause::OtherFormat, "format");
        row("newer", sampleWith("version", 2), Cause::NewerVersion, "version");
        row("version 0", sampleWith("version", 0), Cause::OutOfRange, "version");
        row("game", sampleWith("game", "hokm"), Cause::UnknownGame, "game");
        row("no deal", sampleWith("deal", QJsonValue::Undefined), Cause::MissingKey, "deal");
        row("deal as text", sampleWith("deal", "12"), Cause::NotWholeNumber, "deal");
        row("half a deal", sampleWith("deal", 1.5), Cause::NotWholeNumber, "deal");
        row("large deal", sampleWith("deal", 1e9), Cause::OutOfRange, "deal");
        row("huge deal", sampleWith("deal", 1e300), Cause::OutOfRange, "deal");
        row("first", sampleWith("first", 2), Cause::OutOfRange, "first");
        row("rules as text", sampleWith("rules", "family"), Cause::NotObject, "rules");
        row("moves as text", sampleWith("moves", "steal"), Cause::NotList, "moves");
        row("option", edited("lastCall", "lastcall"), Cause::UnknownOption, "rules.lastcall");
        row("no option", edited("\"lassos\": 2,", ""), Cause::MissingKey, "rules.lassos");
        row("lassos", edited("\"lassos\": 2", "\"lassos\": 4"), Cause::NotAllowed, "rules.lassos");
        row("1 for true", edited("true", "1"), Cause::NotAllowed, "rules.lastCall");
        const auto withClovers = [](const QByteArray& list) {
            return sample().replace("\"lassos\"", "\"headStart\": " + list + ", \"lassos\"");
        };
        const auto withWeather = [](const QByteArray& days) {
            return sample().replace("\"lassos\"", "\"weather\": " + days + ", \"lassos\"");
        };
        row("no days", withWeather("[]"), Cause::WrongDayCount, "rules.weather");
        row("eight days", withWeather("[" + QByteArray(R"("sun", )").repeated(7) + R"("sun"])"),
            Cause::WrongDayCount, "rules.weather");
        row("an unknown day", withWeather(R"(["sun", "fog"])"), Cause::NotAllowed, "rules.weather[1]");
        row("a week by name", withWeather(R"("week")"), Cause::NotList, "rules.weather");
        row("clovers for one", withClovers("[1]"), Cause::NotOneForEachSeat, "rules.headStart");
        row("clovers for three", withClovers("[1, 0, 0]"), Cause::NotOneForEachSeat, "rules.headStart");
        row("four clovers", withClovers("[0, 4]"), Cause::OutOfRange, "rules.headStart[1]");
        row("bare clovers", withClovers("2"), Cause::NotList, "rules.headStart");
        row("one seat", edited(R"({"name": "سارا"}, )", ""), Cause::WrongSeatCount, "seats");
        row("name", edited("\"Kakoli\"", "7"), Cause::NotText, "seats[1].name");
        row("no such card", edited("[[\"3\"", "[[\"9\""), Cause::NotAllowed, "decks[0][0]");
        row("wrong cards", edited("[[\"3\"", "[[\"1\""), Cause::WrongDeck, "decks[0]");
    }

    void refusesByName() {
        QFETCH(const QByteArray, bytes);
        const FileProblem problem = problemOf([&] { parseRecord(bytes); });
        QTEST(problem.key, "key");
        QTEST(static_cast<int>(problem.cause), "cause");
    }

    void anOptionThatWasAddedLaterMayBeMissing() {
        const std::array<OptionValue, 2> values{true, false};
        const std::array specs{OptionSpec{"old", values}, OptionSpec{"new", values, false}};
        QVERIFY(readOptions(specs, JsonField(QJsonObject{{"old", true}})) == (Options{true, false}));
        QVERIFY(readOptions(specs, JsonField(QJsonObject{{"old", true}, {"new", true}})) ==
                (Options{true, true}));
    }

    void everyOptionAddedSinceVersionOneHasADefault() {
        QStringList required;
        for (const char* game : {"bandida", "unexploded-cow"}) {
            for (const OptionSpec& spec : findGame(game)->facts().options) {
                if (!spec.ifMissing) {
                    required.append(toQString(spec.key));
                }
            }
        }
        QCOMPARE(required, (QStringList{"lassos", "lastCall", "specials", "cowsToWin"}));
    }

    void refusesAWrongReshuffle() {
        const QByteArray bytes = contentsOf(sourcePath("tests/cases/unexploded-cow-reshuffle.gavestan"))
                                     .replace(R"(], ["1")", R"(], ["3")");
        QCOMPARE(problemOf([&] { parseRecord(bytes); }).key, "decks[1]");
    }

    void refusesAMoveByItsNumber() {
        const auto refusalOf = [](const QByteArray& bytes) {
            const FileProblem problem = problemOf([&] { parseRecord(bytes); });
            return std::pair(problem.number, problem.refusal.kind);
        };
        const QByteArray finished = contentsOf(sourcePath("tests/cases/bandida-standstill-draw.gavestan"))
                                        .replace("\"leave\"]", R"("leave", "steal"])");
        using Refused = std::pair<qsizetype, Refusal::Kind>;
        QVERIFY(refusalOf(sample().replace("\"allow\"", "\"leave\"")) ==
                Refused(3, Refusal::Kind::AgainstTheRules));
        QVERIFY(refusalOf(sample().replace("\"steal\"", "null")) == Refused(2, Refusal::Kind::NoSuchMove));
        QVERIFY(refusalOf(finished) == Refused(11, Refusal::Kind::GameOver));
    }

    void filesRoundTripAndSayWhyNot() {
        const QTemporaryDir folder;
        const Record record = parseRecord(sample()).record;
        writeRecord(record, folder.filePath("بازی.gavestan"));
        QVERIFY(readRecord(folder.filePath("بازی.gavestan")).record == record);

        QVERIFY(problemOf([&] { readRecord(folder.filePath("absent")); }).cause == Cause::NoSuchFile);
        QVERIFY(!problemOf([&] { readRecord(folder.path()); }).value.isEmpty());
        QVERIFY(problemOf([&] { writeRecord(record, folder.filePath("no/folder")); }).cause ==
                Cause::Unwritable);
    }
};

GAVESTAN_SUITE(record, RecordTest)

} // namespace gavestan::test

#include "record_test.moc"
