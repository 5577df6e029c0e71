#include "app/arguments.h"
#include "core/records/record_reader.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace gavestan::test {

class CommandLineTest : public Suite {
    Q_OBJECT

    struct Run {
        int status = 0;
        QStringList out;
        QStringList errors;

        QJsonObject json(int line = 0) const {
            return QJsonDocument::fromJson(out.value(line).toUtf8()).object();
        }
    };

    /// In the folder of the cases, where no window could open.
    static Run run(const QString& program, const QStringList& arguments) {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "none");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(sourcePath("tests/cases"));
        process.start(program, arguments, QIODevice::ReadOnly | QIODevice::Text);
        process.waitForFinished(-1);
        const auto lines = [](const QByteArray& bytes) {
            return QString::fromUtf8(bytes).split(u'\n', Qt::SkipEmptyParts);
        };
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                lines(process.readAllStandardOutput()), lines(process.readAllStandardError())};
    }

    static Run cli(const QString& words, const QStringList& more = {}) {
        return run(GAVESTAN_CLI, words.split(u' ', Qt::SkipEmptyParts) + more);
    }

private slots:
    void replayGivesEveryCaseItsLine() {
        const QStringList expected = QString::fromUtf8(contentsOf(sourcePath("tests/cases/expected.jsonl")))
                                         .split(u'\n', Qt::SkipEmptyParts);
        QStringList files;
        for (const QString& line : expected) {
            files.append(QJsonDocument::fromJson(line.toUtf8())["file"].toString());
        }
        const Run replay = cli("replay --json", files);
        QCOMPARE(replay.status, 0);
        QCOMPARE(replay.out, expected);
    }

    void wildcardsAreExpandedWhereTheShellDoesNot() {
        const QTemporaryDir folder;
        const auto paths = [&](const QStringList& names) {
            QStringList inFolder;
            for (const QString& name : names) {
                inFolder.append(folder.filePath(name));
            }
            return inFolder;
        };
        const QStringList games = paths({"a[1].gavestan", "B1.GAVESTAN", "بازی ما.gavestan"});
        for (const QString& path : games + paths({"notes.txt"})) {
            QVERIFY(QFile::copy(sourcePath("tests/fixtures/version-1.gavestan"), path));
        }
        QCOMPARE(filesMatching(folder.filePath("*.gavestan")), games);
        QCOMPARE(filesMatching(folder.filePath("?[1].*")), games.first(1));
        QCOMPARE(filesMatching(folder.filePath("*.none")), paths({"*.none"}));

        const Run replay = cli("replay --json", paths({"*.gavestan"}));
#ifdef Q_OS_WIN
        QCOMPARE(replay.status, 0);
        QCOMPARE(replay.json(2)["file"], games[2]);
#else
        QCOMPARE(replay.status, 1);
#endif
    }

    void hintGivesTheMoveAndItsChances() {
        const QJsonDocument solved = QJsonDocument::fromJson(
            contentsOf(sourcePath("tests/cases/bandida-exact.jsonl")).split('\n').at(1));
        const QTemporaryDir folder;
        const QString file = folder.filePath("solved.gavestan");
        QVERIFY(writeFile(file, QJsonDocument(solved["record"].toObject()).toJson()));

        const Run expert = cli("hint --json", {file});
        QCOMPARE(expert.status, 0);
        QCOMPARE(
            expert.json(),
            (QJsonObject{
                {"file", file}, {"move", "challenge"}, {"chances", solved["chances"]}, {"exact", true}}));
        QCOMPARE(cli("hint --json --bot medium --seed 3", {file}).json().keys(),
                 (QStringList{"exact", "file", "move"}));
        QVERIFY(cli("hint", {file}).out.contains("  allow        6.0%"));
    }

    void hintDependsOnItsSeedAlone() {
        const QString words = "hint --json unexploded-cow-bomb.gavestan --seed ";
        const Run first = cli(words + "5");
        QCOMPARE(first.json()["exact"], false);
        QCOMPARE(cli(words + "5").out, first.out);
        QCOMPARE_NE(cli(words + "6").out, first.out);
    }

    void hintRefusesAFinishedGameAndGoesOn() {
        const Run hint = cli("hint --json bandida-standstill.gavestan unexploded-cow-bomb.gavestan");
        QCOMPARE(hint.status, 1);
        QCOMPARE(hint.errors,
                 QStringList{"bandida-standstill.gavestan: The game is over, so there is no move to make."});
        QCOMPARE(hint.out.size(), 1);
        QCOMPARE(cli("hint").status, 2);
        QCOMPARE(cli("hint --bot greedy unexploded-cow-bomb.gavestan").status, 2);
    }

    void replayTellsOnlyWhatASpectatorSaw() {
        const QString story = cli("replay unexploded-cow-bomb.gavestan").out.join(u'\n');
        QVERIFY(story.contains("Seat 0 draws 4 cards.\n"));
        QVERIFY(story.contains("Seat 0 plays a card face down.\n  Seat 1 passes.\n"));
        QVERIFY(story.contains("Seat 0 turns up 8, Bomb 12, 5 and 7: a total of 20.\n"));
        QVERIFY2(!story.contains("Defuser saves"), "seat 1 has shown nothing");
        QVERIFY2(!story.contains("turns up 5"), "seat 1 has shown nothing");
        QVERIFY(cli("replay bandida-tie-on-time.gavestan").out.last().endsWith("Seat 0 got there first."));
    }

    void aBadFileGetsOneLineAndTheOthersTheirOutput() {
        const QTemporaryDir folder;
        const QString illegal = folder.filePath("بد.gavestan");
        QVERIFY(writeFile(
            illegal, contentsOf(sourcePath("tests/fixtures/version-1.gavestan")).replace("allow", "steal")));
        const Run replay = cli("replay absent --json", {illegal, "bandida-standstill.gavestan"});
        QCOMPARE(replay.status, 1);
        QCOMPARE(
            replay.errors,
            (QStringList{
                "absent: There is no such file.",
                illegal +
                    ": Move 3 (\"steal\") cannot be made. The stolen cow must first be taken back or let go."}));
        QCOMPARE(replay.out.size(), 1);
        QCOMPARE(replay.json()["file"].toString(), "bandida-standstill.gavestan");
    }

    void arenaReportsSharesAndSavesItsGames() {
        const QTemporaryDir folder;
        const QString flags =
            "arena --json --game unexploded-cow --rules booklet --seats hard,random --games 6 --seed 3";
        const Run arena = cli(flags + " --threads 3 --records", {folder.filePath("new")});
        QCOMPARE(arena.status, 0);
        QVERIFY2(arena.errors.isEmpty(), "the progress bar is only for terminals");
        QCOMPARE(arena.json().keys(), (QStringList{"ci95", "games", "moves", "seconds", "wins"}));
        QCOMPARE(arena.json()["wins"], cli(flags + " --threads 1").json()["wins"]);

        const QFileInfoList files = QDir(folder.filePath("new")).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 6);
        std::size_t moves = 0;
        double hardWins = 0;
        for (const QFileInfo& file : files) {
            const LoadedGame game = readRecord(file.filePath());
            const int hard = game.record.seats[0].bot ? 0 : 1;
            QVERIFY(game.record.seats[hard] == (RecordSeat{"hard", "hard"}));
            QVERIFY(game.record.seats[1 - hard] == RecordSeat{"random"});
            QVERIFY(game.record.transcript.options == (Options{false, 3}));
            moves += game.played.moveCount();
            hardWins += game.played.view(Viewpoint::spectator())->standings[seatAt(hard)].rank == 1 ? 1 : 0;
        }
        QCOMPARE(arena.json()["moves"].toInt(), static_cast<int>(moves));
        QCOMPARE(arena.json().value("wins")[0].toDouble(), hardWins / 6);
    }

    void arenaRecordsCharactersAndClovers() {
        const QTemporaryDir folder;
        QCOMPARE(cli("arena --game bandida --seats kakoli:easy,medium --head-start ۲,0 --games 2 --records",
                     {folder.path()})
                     .status,
                 0);
        const QFileInfoList files = QDir(folder.path()).entryInfoList(QDir::Files, QDir::Name);
        QCOMPARE(files.size(), 2);
        for (const Seat seat : allSeats(2)) {
            const Record record = readRecord(files.at(numberOf(seat)).filePath()).record;
            QCOMPARE(record.seats[numberOf(seat)].bot, "easy");
            QVERIFY(record.seats[numberOf(seat)].character == Character::Kakoli);
            QVERIFY(!record.seats[1 - numberOf(seat)].character);
            QVERIFY(record.transcript.headStart[seat] == Clovers::Two);
        }
    }

    void puzzleGivesARecordAndItsSolution() {
        QStringList keys;
        for (const QString date : {"2027-03-21", "2027-03-22"}) {
            const Run puzzle = cli("puzzle --date " + date);
            QCOMPARE(puzzle.status, 0);
            const QJsonObject line = puzzle.json();
            QCOMPARE(line["date"], date);
            const PlayedGame game = parseRecord(QJsonDocument(line["record"].toObject()).toJson()).played;
            QVERIFY(
                !game.whyNot(*named<AnyMove>(game.kind().facts().moveNames, line["solution"][0].toString())));
            QCOMPARE(line["piles"].toArray().size(),
                     game.kind().facts().hasSecrets ? game.transcript().seatCount : 0);
            keys += line.keys();
        }
        QCOMPARE(keys.count("piles"), 1);
        QCOMPARE(cli("puzzle --date ۲۰۲۷-۰۳-۲۱").out, cli("--json puzzle --date 2027-03-21").out);
        QCOMPARE(cli("puzzle").status, 0);
    }

    void outputThatCannotBeWrittenIsAFailure() {
        if (!QFile::exists("/dev/full")) {
            QSKIP("It needs /dev/full.");
        }
        for (const QString words :
             {"replay bandida-standstill.gavestan", "replay --json bandida-standstill.gavestan", "--help",
              "hint unexploded-cow-bomb.gavestan", "arena --game bandida --seats easy,easy --games 1"}) {
            const Run full = run("sh", {"-c", "\"$0\" " + words + " >/dev/full", GAVESTAN_CLI});
            QCOMPARE(full.status, 1);
            QCOMPARE(full.errors.value(0).section(u':', 0, 1), "gavestan-cli: The output cannot be written");
        }
        QCOMPARE(run("sh", {"-c", "\"$0\" --version >/dev/full", GAVESTAN_WINDOW}).status, 1);
    }

    void threadsThatCannotStartAreAFailure() {
#ifdef Q_OS_LINUX
        // A thread's stack is as large as this limit, and then no larger one fits in the address space.
        const Run arena = run("sh", {"-c",
                                     "ulimit -s 4000000 && ulimit -v 2000000 && "
                                     "\"$0\" arena --game bandida --seats easy,easy --threads 4",
                                     GAVESTAN_CLI});
        QCOMPARE(arena.status, 1);
        QCOMPARE(arena.errors.value(0).section(u':', 0, 1), "gavestan-cli: The threads cannot be started");
#else
        QSKIP("It needs Linux's limit on the address space.");
#endif
    }

    void aFilesNameGivesNoOrdersToTheTerminal() {
        const QTemporaryDir folder;
        const QString controls = QStringLiteral("\x1b\r\n\x7f") + QChar(0x9B) + QChar(0x202E);
        const QString file = folder.filePath("a" + controls + "[2J.gavestan");
        if (!QFile::copy(sourcePath("tests/cases/unexploded-cow-bomb.gavestan"), file)) {
            QSKIP("This system allows no such name.");
        }
        const QString arena = "arena --game bandida --seats easy,easy";
        for (const Run& printed :
             {cli("replay", {file, file + "x"}), cli("replay --json", {file}), cli("hint", {file}),
              cli("hint --json", {file}), cli("", {file}), cli(arena, {file}), cli("replay", {"--" + file}),
              cli(arena + " --records", {file + "/in"})}) {
            const QStringList lines = (printed.out + printed.errors).filter("[2J");
            QCOMPARE_GT(lines.size(), 0);
            for (const QString& line : lines) {
                QVERIFY2(line.contains(folder.path()), "the name is on one line");
                QVERIFY2(std::ranges::find_first_of(line, controls) == line.end(), qPrintable(line));
            }
        }
        QCOMPARE(cli("replay --json", {file}).json()["file"].toString(), file);
    }

    void badUsageIsNamed_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("named");
        const auto row = [](const char* program, const char* words, const char* named) {
            QTest::newRow(words) << program << named;
        };
        row(GAVESTAN_CLI, " ", "command");
        row(GAVESTAN_CLI, "dance", "dance");
        row(GAVESTAN_CLI, "replay", "FILE");
        row(GAVESTAN_CLI, "replay --loud a", "loud");
        row(GAVESTAN_CLI, "arena --seats easy,easy", "--game");
        row(GAVESTAN_CLI, "arena --game bandida --seats easy", "2 to 4");
        row(GAVESTAN_CLI, "arena --game bandida --seats easy,human", "human");
        row(GAVESTAN_CLI, "arena --game bandida --seats easy,easy --games 0", "--games");
        row(GAVESTAN_CLI, "arena --game bandida --seats easy,easy --seed -1", "--seed");
        row(GAVESTAN_CLI, "arena --game bandida --seats easy,fox:easy", "fox");
        row(GAVESTAN_CLI, "arena --game bandida --seats easy,kakoli:greedy", "greedy");
        row(GAVESTAN_CLI, "arena --game bandida --seats easy,easy --weather sun,fog", "fog");
        row(GAVESTAN_CLI, "arena --game bandida --seats easy,easy --weather sun,sun,sun,sun,sun,sun,sun,sun",
            "1 to 7");
        row(GAVESTAN_WINDOW, "--weather week", "--game");
        row(GAVESTAN_CLI, "arena --game bandida --seats easy,easy,easy,easy --sides 0,1", "--sides lists 2");
        row(GAVESTAN_CLI, "arena --game bandida --seats easy,easy,easy,easy --sides 0,0,1,1", "opposite");
        row(GAVESTAN_CLI, "arena --game bandida --seats easy,easy,easy,easy --sides 0,1,0,2", "0 to 1");
        row(GAVESTAN_CLI,
            "arena --game bandida --seats easy,easy,easy,easy --sides 0,1,0,1 --head-start 1,0,0,0",
            "head start");
        row(GAVESTAN_CLI, "arena --game bandida --seats easy,easy --head-start 1", "--head-start");
        row(GAVESTAN_CLI, "arena --game bandida --seats easy,easy --head-start 0,4", "0 to 3");
        row(GAVESTAN_CLI, "hint --bot kakoli a", "kakoli");
        row(GAVESTAN_CLI, "puzzle --date 2027-02-30", "2027-02-30");
        row(GAVESTAN_CLI, "puzzle --date 1406-01-01", "Gregorian");
        row(GAVESTAN_CLI, "puzzle 2027-03-21", "2027-03-21");
        row(GAVESTAN_WINDOW, "--game bandida --head-start 1,0", "--seats");
        row(GAVESTAN_WINDOW, "--game bandida --seats kakoli:human,easy", "human");
        row(GAVESTAN_WINDOW, "--listen 0.0.0.0", "private or loopback");
        row(GAVESTAN_WINDOW, "--listen 203.0.113.9:80", "private or loopback");
        row(GAVESTAN_WINDOW, "--listen table.test", "ADDRESS[:PORT]");
        row(GAVESTAN_WINDOW, "--listen 127.0.0.1:70000", "70000");
        row(GAVESTAN_WINDOW, "--listen 127.1/x", "127.1/x");
        row(GAVESTAN_CLI, "arena --game bandida --seats easy,phone", "phone");
        row(GAVESTAN_WINDOW, "--lang de", "de");
        row(GAVESTAN_WINDOW, "--pace warp", "warp");
        row(GAVESTAN_WINDOW, "--game hokm", "hokm");
        row(GAVESTAN_WINDOW, "--deal 5", "--game");
        row(GAVESTAN_WINDOW, "--game bandida --deal 1000000000", "--deal");
        row(GAVESTAN_WINDOW, "--game bandida --seats human,greedy", "greedy");
        row(GAVESTAN_WINDOW, "one two", "FILE");
    }

    void badUsageIsNamed() {
        QFETCH(const QString, program);
        QFETCH(const QString, named);
        const Run refused = run(program, QString(QTest::currentDataTag()).split(u' ', Qt::SkipEmptyParts));
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.out.isEmpty());
        QVERIFY2(refused.errors.value(0).contains(named), qPrintable(refused.errors.value(0)));
    }

    void bothProgramsGiveHelpAndTheirVersion() {
        for (const QString program : {GAVESTAN_CLI, GAVESTAN_WINDOW}) {
            const Run help = run(program, {"--help"});
            QCOMPARE(help.status, 0);
            QVERIFY(help.out.value(0).startsWith("Usage:"));
            const Run version = run(program, {"--version"});
            QCOMPARE(version.status, 0);
            QVERIFY(version.out.value(0).startsWith(QFileInfo(program).baseName() + u' '));
        }
        QVERIFY(cli("arena --help").out.join(u' ').contains("--records"));
    }
};

GAVESTAN_SUITE(command_line, CommandLineTest)

} // namespace gavestan::test

#include "command_line_test.moc"
