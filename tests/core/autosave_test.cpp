#include "core/records/record_reader.h"
#include "core/records/whole_file.h"
#include "tests/support/full_disk.h"
#include "tests/support/kept_games.h"
#include "tests/support/test_main.h"

#include <QJsonDocument>
#include <QTest>

namespace gavestan::test {

/// How games are written, locked and found again.
class AutosaveTest : public Suite {
    Q_OBJECT

    using Shelf = DataFolder::Shelf;

    static bool isRefused(const std::function<void()>& attempt) {
        try {
            attempt();
        } catch (const FileError&) {
            return true;
        }
        return false;
    }

private slots:
    void aFinishedGameMovesToTheHistoryAndNoOtherIsTouched() {
        const KeptGames kept;
        const Record left = kept.leftGame(1);
        Autosave autosave(kept.folder);
        const Record over =
            KeptGames::finish(autosave, KeptGames::begin(autosave, KeptGames::dealt())).record;
        QCOMPARE(kept.folder.filesOn(Shelf::Autosave),
                 QStringList{kept.folder.fileOf(Shelf::Autosave, left.id)});
        QVERIFY(kept.unfinished().first().record.transcript == left.transcript);
        QCOMPARE(kept.count(Shelf::Finished), 1);
        QVERIFY(readRecord(kept.folder.fileOf(Shelf::Finished, over.id)).record == over);
    }

    void aGameThatNobodyPlayedInGoesWhenItIsLeft() {
        const KeptGames kept;
        const Record played = kept.leftGame(1);
        Autosave autosave(kept.folder);
        LoadedGame game = KeptGames::dealt();
        game.record.seats[numberOf(*game.played.toMove())].bot = "easy";
        KeptGames::move(autosave, KeptGames::begin(autosave, std::move(game)));
        QCOMPARE(kept.count(Shelf::Autosave), 2);

        const KeptGames crashed;
        QVERIFY(copyFolder(kept.folder.path(), crashed.folder.path()));
        QCOMPARE(crashed.unfinished().first().record.id, played.id);
        autosave.release();
        QCOMPARE(kept.count(Shelf::Autosave), 1);
    }

    void theGameToContinueIsTheLastOnTheTableWhateverTheClockSays() {
        const KeptGames kept;
        const Record first = kept.leftGame(1);
        const Record second = kept.leftGame(2);
        const auto setBack = [&](const Record& record, int days) {
            QFile file(kept.folder.fileOf(Shelf::Autosave, record.id));
            return file.open(QIODevice::Append) &&
                   file.setFileTime(QDateTime::currentDateTime().addDays(-days), QFile::FileModificationTime);
        };
        QVERIFY(setBack(second, 1));
        QCOMPARE(kept.unfinished().first().record.id, second.id);
        {
            Autosave autosave(kept.folder);
            KeptGames::begin(autosave, load(first));
        }
        QVERIFY(setBack(first, 2));
        QCOMPARE(kept.unfinished().first().record.id, first.id);
    }

    void aRunningCopyKeepsItsGame() {
        const KeptGames kept;
        Autosave one(kept.folder);
        Autosave other(kept.folder);
        const LoadedGame game = KeptGames::move(one, KeptGames::begin(one, KeptGames::dealt()));
        QVERIFY(kept.unfinished().first().isInUse);
        QVERIFY(isRefused([&] { throwAway(kept.folder, kept.unfinished().first()); }));

        const LoadedGame twin = KeptGames::begin(other, load(game.record));
        QCOMPARE_NE(twin.record.id, game.record.id);
        QCOMPARE(twin.record.helped, QStringList{"seen"});
        KeptGames::finish(other, twin);
        QVERIFY(kept.unfinished().first().record.transcript == game.record.transcript);
        one.release();
        QCOMPARE(other.take(game).id, game.record.id);
    }

    void twoCopiesThatOpenOneGameBeforeEitherHasSavedDoNotShareItsFile() {
        const KeptGames kept;
        const LoadedGame game = load(kept.leftGame(1));
        Autosave one(kept.folder);
        Autosave other(kept.folder);
        QCOMPARE(one.take(game).id, game.record.id);
        QCOMPARE_NE(other.take(game).id, game.record.id);
    }

    void aFreshDealDoesNotTakeAnIdThatAnotherCopyHolds() {
        const KeptGames kept;
        Autosave one(kept.folder);
        Autosave other(kept.folder);
        LoadedGame game = KeptGames::begin(one, KeptGames::dealt());
        one.lock();
        game.isFreshDeal = true;
        QCOMPARE_NE(other.take(game).id, game.record.id);
    }

    void aLockThatNobodyHereHoldsIsTakenOver_data() {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("damaged") << QByteArray("\x01\xff not a lock");
        QTest::newRow("another computer's") << QByteArray("1\ngavestan\nkitchen-laptop\n0123\n4567\n");
    }

    void aLockThatNobodyHereHoldsIsTakenOver() {
        QFETCH(const QByteArray, lock);
        const KeptGames kept;
        const auto locked = [&](const Record& record) {
            return writeFile(kept.folder.fileOf(Shelf::Autosave, record.id) + ".lock", lock);
        };
        const Record finished = kept.leftGame(1);
        QVERIFY(locked(finished));
        Autosave autosave(kept.folder);
        QCOMPARE(KeptGames::finish(autosave, KeptGames::begin(autosave, load(finished))).record.id,
                 finished.id);

        const Record thrown = kept.leftGame(2);
        const UnfinishedGame listed = kept.unfinished().first();
        QVERIFY(locked(thrown));
        QVERIFY(throwAway(kept.folder, listed));
        QCOMPARE(kept.count(Shelf::Autosave), 0);
    }

    void aStrangeIdNeverBecomesAFilesName() {
        const KeptGames kept;
        Autosave autosave(kept.folder);
        for (const char* id : {"../settings", "20261225-100000-aaaaaaaa/../../x", "20261225-100000-aaaaaaaa-",
                               "20261225-100000-aaaaaaaa-12345678", "20261225-100000-AAAAAAAA"}) {
            LoadedGame game = KeptGames::dealt();
            game.record.id = id;
            QCOMPARE_NE(autosave.take(game).id, id);
        }
    }

    void whatALaterReleaseMayHaveWrittenIsLeftAlone_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        const auto row = [](const char* from, const char* to) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to);
        };
        row(R"("version": 1)", R"("version": 2)");
        row(R"("bandida")", R"("hokm")");
        row(R"("lassos": 2)", R"("lassos": 4)");
        row(R"("lassos": 2)", R"("lassos": 2, "teams": [0, 1])");
        row(R"("lassos": 2)", R"("ropes": 2)");
        row(R"("deal": 1405)", R"("deal": 14050000000)");
        row(R"([["3")", R"([["4")");
        row(R"("allow")", R"("bribe")");
        row(R"("hard")", R"({"level": 2.5})");
        row(R"("seats": [)", R"("seats": [{"name": "A"}, {"name": "B"}, {"name": "C"}, )");
    }

    void whatALaterReleaseMayHaveWrittenIsLeftAlone() {
        QFETCH(const QByteArray, from);
        QFETCH(const QByteArray, to);
        const QTemporaryDir root;
        const QString path = root.filePath("a.gavestan");
        const QByteArray later =
            contentsOf(sourcePath("tests/fixtures/version-1.gavestan")).replace(from, to);
        QVERIFY(writeFile(path, later));
        QVERIFY(readShelved(path).trouble);
        QCOMPARE(contentsOf(path), later);
    }

    void damageIsSetAsideAndNeverOverOtherDamage() {
        const QTemporaryDir root;
        const QString path = root.filePath("a.gavestan");
        const QByteArray whole = contentsOf(sourcePath("tests/fixtures/version-1.gavestan"));
        QVERIFY(writeFile(path, whole.left(8)));
        QCOMPARE(readShelved(path).trouble->setAsideAs, path + ".damaged");
        QVERIFY(writeFile(path, QByteArray(whole).replace("allow", "steal")));
        QCOMPARE(readShelved(path).trouble->setAsideAs, path + ".damaged-2");
        QCOMPARE(contentsOf(path + ".damaged"), whole.left(8));
    }

    void aRecordNeverGrowsPastWhatCanBeRead() {
        const KeptGames kept;
        Autosave autosave(kept.folder);
        LoadedGame game = KeptGames::move(autosave, KeptGames::begin(autosave, KeptGames::dealt()));
        const QString path = kept.folder.fileOf(Shelf::Autosave, game.record.id);
        game.record.unknownKeys.insert("note", QString(largestFile - contentsOf(path).size() - 16, u'x'));
        autosave.save(game.record, game.played);
        QVERIFY(isRefused([&] { KeptGames::finish(autosave, game); }));
        QVERIFY(readRecord(path).record.transcript == game.record.transcript);
        KeptGames::finish(autosave, KeptGames::begin(autosave, KeptGames::dealt(4)));
        QCOMPARE(kept.count(Shelf::Finished), 1);
    }

    void aFullDiskLeavesTheLastSaveWholeAndTheGameIsFiledLater() {
        NEEDS_A_FULL_DISK
        const KeptGames kept;
        Autosave autosave(kept.folder);
        const LoadedGame game = KeptGames::begin(autosave, KeptGames::dealt());
        QVERIFY(isRefused([&] {
            [[maybe_unused]] const FullDisk full;
            KeptGames::finish(autosave, game);
        }));
        QVERIFY(autosave.hasUnfiledGames());
        QVERIFY(kept.unfinished().first().record.transcript == game.record.transcript);
        KeptGames::begin(autosave, KeptGames::dealt(4));
        QVERIFY(!autosave.hasUnfiledGames());
        QCOMPARE(kept.count(Shelf::Finished), 1);
        QCOMPARE(kept.count(Shelf::Autosave), 1);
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
