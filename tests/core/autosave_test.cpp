#include "core/games.h"
#include "core/store/autosave.h"
#include "core/store/new_games.h"
#include "core/store/record_reader.h"
#include "core/store/record_writer.h"
#include "tests/support/test_main.h"
#include "tests/support/whole_game.h"

#include <QJsonDocument>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace gavestan::test {

class AutosaveTest : public QObject {
    Q_OBJECT

    using Shelf = DataFolder::Shelf;

    static LoadedGame begin(Autosave& autosave, LoadedGame game) {
        game.record.id = autosave.hold(game.record);
        autosave.save(game.record, game.played);
        return game;
    }

    static LoadedGame fresh(Terms terms = {}) {
        return newGame(*findGame("bandida"), {2, true}, {{"Sara"}, {"Dara"}}, terms, DealNumber{3});
    }

    static LoadedGame finish(Autosave& autosave, const LoadedGame& game) {
        Random random{1};
        LoadedGame over = playedOut(game.record, random);
        autosave.save(over.record, over.played);
        return over;
    }

private slots:
    void aFinishedGameMovesToTheHistoryAndNoOtherIsTouched() {
        const QTemporaryDir root;
        const DataFolder folder(root.filePath("پوشهٔ ما"));
        Autosave autosave(folder);
        const Record left = begin(autosave, fresh()).record;
        const Record over = finish(autosave, begin(autosave, fresh())).record;
        QCOMPARE(folder.autosaves().size(), 2);
        autosave.release();
        QCOMPARE(folder.autosaves(), QStringList{folder.fileOf(Shelf::Autosave, left.id)});
        QVERIFY(readRecord(folder.autosaves().first()).record == left);
        QCOMPARE(folder.finishedGames().size(), 1);
        QVERIFY(readRecord(folder.finishedGames().first()).record == over);
    }

    void aMatchWaitsInItsLastGameUntilTheNextIsSaved() {
        const QTemporaryDir root;
        const DataFolder folder(root.path());
        {
            Autosave autosave(folder);
            finish(autosave, begin(autosave, fresh({.winsNeeded = 2})));
        }
        Autosave autosave(folder);
        const LoadedGame first = begin(autosave, readRecord(folder.autosaves().value(0)));
        const LoadedGame second = begin(autosave, nextGame(first, first.record.seats));
        QCOMPARE(folder.autosaves(), QStringList{folder.fileOf(Shelf::Autosave, second.record.id)});
        QCOMPARE(folder.finishedGames().size(), 1);
    }

    void twoCopiesNeverShareAFile() {
        const QTemporaryDir root;
        const DataFolder folder(root.path());
        Autosave one(folder);
        Autosave other(folder);
        const LoadedGame game = begin(one, fresh());
        const LoadedGame twin = begin(other, load(game.record));
        QVERIFY(twin.record.id != game.record.id);
        QVERIFY(!Autosave::discard(folder.fileOf(Shelf::Autosave, game.record.id)));
        finish(other, twin);
        other.release();
        QVERIFY(readRecord(folder.fileOf(Shelf::Autosave, game.record.id)).record == game.record);
        one.release();
        QCOMPARE(other.hold(game.record), game.record.id);
    }

    void anEarlierCopyOrAStrangeIdGetsAFileOfItsOwn() {
        const QTemporaryDir root;
        Autosave autosave((DataFolder(root.path())));
        Record copy = begin(autosave, fresh()).record;
        finish(autosave, load(copy));
        QVERIFY(autosave.hold(copy) != copy.id);
        copy.id = "../settings";
        QVERIFY(!autosave.hold(copy).contains("settings"));
    }

    void onlyDamageIsSetAside() {
        const QTemporaryDir root;
        const QString path = root.filePath("a.gavestan");
        const QByteArray whole = formatRecord(fresh().record);
        QVERIFY(writeFile(path, QByteArray(whole).replace("\"version\": 1", "\"version\": 2")));
        QVERIFY(!readShelved(path).game && QFile::exists(path));
        for (const QString ending : {".damaged", ".damaged-2"}) {
            QVERIFY(writeFile(path, whole.left(ending.size())));
            QCOMPARE(readShelved(path).setAsideAs, path + ending);
        }
        QCOMPARE(contentsOf(path + ".damaged"), whole.left(8));
    }

    void aFullDiskLeavesTheLastSaveWholeAndTheGameIsFiledLater() {
#ifdef Q_OS_UNIX
        const QTemporaryDir root;
        const DataFolder folder(root.path());
        Autosave autosave(folder);
        const LoadedGame game = begin(autosave, fresh());
        bool wasRefused = false;
        {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            std::ignore = std::signal(SIGXFSZ, SIG_IGN);
            const rlimit full{100, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &full);
            try {
                finish(autosave, game);
            } catch (const RecordError&) {
                wasRefused = true;
            }
        }
        QVERIFY(wasRefused);
        QVERIFY(readRecord(folder.autosaves().first()).record == game.record);
        begin(autosave, fresh());
        QCOMPARE(folder.finishedGames().size(), 1);
#else
        QSKIP("It needs a limit on the size of a file.");
#endif
    }

    void aNoteInAnothersFormIsKeptAsItIs_data() {
        QTest::addColumn<QByteArray>("note");
        for (const char* note : {R"("id": 7)", R"("started": "teatime")", R"("helped": true)",
                                 R"("undo": "no")", R"("match": {"to": 2, "game": 1, "wins": [0]})",
                                 R"("match": {"to": 2, "game": 1, "wins": [0, 0], "cup": 1})",
                                 R"("takeovers": [{"after": 99, "seat": 0}])",
                                 R"("queued": [{"after": 0, "moves": []}])", R"("queued": [[], []])"}) {
            QTest::newRow(note) << QByteArray(note);
        }
    }

    void aNoteInAnothersFormIsKeptAsItIs() {
        QFETCH(const QByteArray, note);
        const QByteArray file = contentsOf(sourcePath("tests/fixtures/version-1.gavestan"))
                                    .replace("\"deal\"", note + ", \"deal\"");
        const Record record = parseRecord(file).record;
        QCOMPARE(record.unknownKeys.size(), 1);
        QCOMPARE(QJsonDocument::fromJson(formatRecord(record)), QJsonDocument::fromJson(file));
    }
};

GAVESTAN_SUITE(autosave, AutosaveTest)

} // namespace gavestan::test

#include "autosave_test.moc"
