#include "core/bandida/kind.h"
#include "core/records/record_reader.h"
#include "core/records/record_writer.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/file_steps.h"
#include "tests/support/full_disk.h"
#include "tests/support/naming.h"
#include "tests/support/phone_room.h"
#include "tests/support/scenes.h"
#include "tests/support/test_main.h"
#include "tests/support/travels.h"
#include "tests/support/whole_game.h"
#include "ui/words/record_seats.h"

#include <QDir>
#include <QTest>

namespace gavestan::test {

/// A person is one person, whatever they are called and wherever they sit.
class PeopleTest : public Suite {
    Q_OBJECT

    static int starsOf(const AppFixture& app, const QString& id) {
        return app.flows().progress().progress().of(id).trail.starCount();
    }

    static int travellersStars(const AppFixture& app) { return starsOf(app, app.settings().traveller().id); }

    static int gamesOf(const AppFixture& app, const QString& id) {
        return app.flows().progress().progress().of(id).games;
    }

    /// Sara is added on the map, and earns the stars that this gives.
    static int letSaraTravel(AppFixture& app) {
        nameOnTheMap(app, "new-person", "Sara");
        travel(app, 2);
        app.restart(instantEnglish());
        return travellersStars(app);
    }

    static QString ownName(PhoneRoom& room, int phone) {
        return room.table(phone).value("seats")[0]["name"].toString();
    }

    static Players guestAndABot(const AppFixture& app) {
        return guestsAndBots({std::nullopt, Level::Easy}, app.people());
    }

    /// A guest is on phone 1 in the second chair, and a later one on phone 0 in the first.
    static void seatTwoGuestsBackwards(const AppFixture& app, PhoneRoom& room) {
        room.deal(unexploded_cow::kind(), guestsAndBots({Level::Easy, std::nullopt}, app.people()),
                  {Seat{1}});
        room.playUntil([&] { return app.session().moveCount() > 2; });
        for (const char* button : {"phones", "chip-0", "newcomer"}) {
            app.click(button);
        }
        app.clickRow("people", 0);
        room.scan(0);
    }

    static void continueOnPhones(const AppFixture& app, PhoneRoom& room) {
        app.click("continue");
        room.picture(0);
        room.picture(1);
        app.catchUp();
    }

    /// As release 0.2 left it, before this release has started there.
    static void clearFolder(const AppFixture& app) {
        QVERIFY(QDir(app.dataFolder()).removeRecursively() && QDir().mkpath(app.dataFolder() + "/games"));
    }

    /// Gives every game on the shelves this person's seat, as an earlier release wrote it.
    static void signGames(const AppFixture& app, const RecordSeat& sitter) {
        for (const QString& path : DataFolder(app.dataFolder()).filesOn(DataFolder::Shelf::Finished)) {
            Record record = readRecord(path).record;
            record.seats[0] = sitter;
            writeRecord(record, path);
        }
    }

    static void loseThePeople(const AppFixture& app) {
        for (const char* file : {"/people.json", "/people.json.spare", "/settings.json"}) {
            QFile::remove(app.dataFolder() + file);
        }
    }

private slots:
    void twoGuestsOnPhonesKeepTheirChairsThroughARestart() {
        AppFixture app(instantEnglish());
        PhoneRoom room(app);
        seatTwoGuestsBackwards(app, room);
        const QList hands{room.table(0).value("hand")["label"], room.table(1).value("hand")["label"]};
        const Players before = app.session().players();
        app.restart(instantEnglish());
        continueOnPhones(app, room);
        for (const Seat seat : allSeats(2)) {
            QCOMPARE(room.holderOf(numberOf(seat)), app.session().players()[seat].id);
            QCOMPARE(room.table(numberOf(seat)).value("hand")["label"], hands.at(numberOf(seat)));
        }
        QVERIFY(app.session().players() == before);
    }

    void twoGuestsOfRelease02GetTheirOwnChairsToo() {
        AppFixture app(instantEnglish());
        PhoneRoom room(app);
        seatTwoGuestsBackwards(app, room);
        Record record = readRecord(autosaveOf(app)).record;
        record.seats = {{"مهمان ۲", std::nullopt, "guest"}, {"مهمان", std::nullopt, "guest"}};
        const QByteArray phones = R"({"version": 2, "phones": {"guest": "01ab", "guest-2": "02cd"}})";
        app.click("home");
        clearFolder(app);
        DataFolder(app.dataFolder()).write(DataFolder::Shelf::Autosave, record);
        QVERIFY(writeFile(app.dataFolder() + "/settings.json", phones));
        app.restart(instantEnglish());
        app.click("continue");
        QCOMPARE(app.session().players()[Seat{1}].id, app.people().guest().id);
        QCOMPARE(app.session().players()[Seat{0}].guestNumber, 2);
        room.scan(0);
        room.scan(1);
        for (const Seat seat : allSeats(2)) {
            QCOMPARE(room.holderOf(numberOf(seat)), app.session().players()[seat].id);
        }
    }

    void theOtherGuestPlaysOnWhenOneTakesAName() {
        const AppFixture app(instantEnglish());
        PhoneRoom room(app);
        room.deal(bandida::kind(), guestsAndBots({std::nullopt, std::nullopt}, app.people()),
                  {Seat{0}, Seat{1}});
        room.playUntil([&] { return app.isOver(); });
        app.click("take-name");
        typeName(app, "Mina");
        app.click("again");
        room.playUntil([&] { return app.session().moveCount() > 2; });
        app.click("home");
        continueOnPhones(app, room);
        QCOMPARE(app.controller().hotSeat().onPhones(), allSeats(2));
        QVERIFY(ownName(room, 0).contains("Mina") && ownName(room, 1).contains("Guest 2"));
    }

    void aNameThatExistsChangesNothingUntilItsOwnerSaysSo() {
        AppFixture app(instantEnglish());
        const Person sara = remember(app.people(), "Sara", Portrait::Lion);
        app.finishWonBy(bandida::kind(), guestAndABot(app), Seat{0});
        const QByteArray stored = contentsOf(app.dataFolder() + "/people.json");
        app.click("take-name");
        app.click("person-cat");
        typeName(app, "sara");
        QCOMPARE(contentsOf(app.dataFolder() + "/people.json"), stored);
        app.click("not-me");
        QCOMPARE(app.find<QLineEdit>("name")->text(), "sara");
        QCOMPARE(contentsOf(app.dataFolder() + "/people.json"), stored);

        app.click("sit");
        app.click("thats-me");
        QVERIFY(app.people().withId(sara.id) == sara);
        QCOMPARE(app.session().players()[Seat{0}].id, sara.id);
        QCOMPARE(gamesOf(app, sara.id), 1);
        app.restart(instantEnglish());
        QCOMPARE(gamesOf(app, sara.id), 1);
        QCOMPARE(gamesOf(app, app.people().guest().id), 0);
        QCOMPARE(app.settings().setUp().personIn(Seat{0})->id, sara.id);
    }

    void aGuestCannotBeSomebodyElseAtTheTable() {
        AppFixture app(instantEnglish());
        const Person sara = remember(app.people(), "Sara", Portrait::Lion);
        app.finishWonBy(bandida::kind(), Players({Player::of(app.people().guest()), Player::of(sara)}),
                        Seat{0});
        app.click("take-name");
        typeName(app, "Sara");
        QVERIFY(app.people().withId(sara.id) == sara);
        QVERIFY(!app.find("sit")->isEnabled());
    }

    void aNewcomerWhoIsKnownLeavesTheirPictureAlone() {
        const AppFixture app(instantEnglish());
        const Person sara = remember(app.people(), "Sara", Portrait::Lion);
        nameOnTheMap(app, "new-person", "Sara", "thats-me");
        QVERIFY(app.settings().traveller() == sara);
        QCOMPARE(app.people().listed().size(), 2);
    }

    void anUnfinishedStopFollowsAGuestWhoTakesAName() {
        const AppFixture app(instantEnglish());
        for (const char* button : {"journey", "stop-1", "go-on", "play-stop"}) {
            app.click(button);
        }
        app.playOut();
        makeAMove(app);
        app.click("home");
        nameOnTheMap(app, "take-name", "Dara");
        app.click("continue");
        QCOMPARE(app.session().players()[Seat{0}].name, "Dara");
        QCOMPARE(app.settings().traveller().name, "Dara");
        QCOMPARE(readRecord(autosaveOf(app)).record.seats.first().name, "Dara");
    }

    void gamesFollowAGuestWhateverTheirFilesAreCalled() {
        AppFixture app(instantEnglish());
        travel(app, 2);
        app.finishWonBy(bandida::kind(), guestAndABot(app), Seat{0});
        for (const QString& path : DataFolder(app.dataFolder()).filesOn(DataFolder::Shelf::Finished)) {
            QVERIFY(QFile::rename(path, QString(path).replace(recordEnding, " (copy)" + recordEnding)));
        }
        app.restart(instantEnglish());
        const int stars = travellersStars(app);
        nameOnTheMap(app, "take-name", "Dara");
        app.restart(instantEnglish());
        QCOMPARE_GT(stars, 0);
        QCOMPARE(starsOf(app, listedAs(app.people(), "Dara").id), stars);
        QCOMPARE(gamesOf(app, listedAs(app.people(), "Dara").id), 2);
        QCOMPARE(gamesOf(app, app.people().guest().id), 0);
    }

    void aDealThatTheGuestSawStaysSeenUnderTheirName() {
        AppFixture app(instantEnglish());
        const Person sara = remember(app.people(), "Sara", Portrait::Lion);
        app.finishWonBy(bandida::kind(), guestAndABot(app), Seat{0});
        const DealNumber deal = app.session().finishedGame().record.transcript.deal;
        app.click("take-name");
        typeName(app, "Sara");
        app.click("thats-me");
        app.deal(bandida::kind(), Players({Player::of(sara), botIn(Seat{1}, Level::Easy)}),
                 static_cast<int>(deal));
        QVERIFY(app.session().wasHelpedBy(Help::Seen));
    }

    void starsComeBackAfterARenamingAndARemoval() {
        AppFixture app(instantEnglish());
        const int stars = letSaraTravel(app);
        const QString id = app.settings().traveller().id;
        renameInTheBook(app, id, "Sahar");
        removeInTheBook(app, id);
        app.restart(instantEnglish());
        nameOnTheMap(app, "new-person", "Sahar", "thats-me");
        QCOMPARE_GT(stars, 0);
        QCOMPARE(travellersStars(app), stars);
    }

    void somebodyElseOfTheSameNameBeginsAfresh() {
        AppFixture app(instantEnglish());
        letSaraTravel(app);
        removeInTheBook(app, app.settings().traveller().id);
        nameOnTheMap(app, "new-person", "Sara", "not-me");
        QCOMPARE(app.settings().traveller().name, "Sara");
        QCOMPARE(travellersStars(app), 0);
    }

    void starsComeBackAfterARenamingAndADamagedFile() {
        AppFixture app(instantEnglish());
        const int stars = letSaraTravel(app);
        renameInTheBook(app, app.settings().traveller().id, "Sahar");
        QVERIFY(writeFile(app.dataFolder() + "/people.json", "{\"people\": {"));
        app.restart(instantEnglish());
        QVERIFY(dialogsMessage(app).contains("people.json.damaged"));
        app.click("done");
        nameOnTheMap(app, "new-person", "Sahar", "thats-me");
        QCOMPARE(travellersStars(app), stars);
    }

    void theRecordsAloneSayWhoPlayed() {
        AppFixture app(instantEnglish());
        const int stars = letSaraTravel(app);
        renameInTheBook(app, app.settings().traveller().id, "Sahar");
        app.finishWonBy(bandida::kind(),
                        Players({Player::of(app.settings().traveller()), botIn(Seat{1}, Level::Easy)}),
                        Seat{0});
        app.click("go-home");
        loseThePeople(app);
        app.restart(instantEnglish());
        nameOnTheMap(app, "new-person", "Sahar", "thats-me");
        QCOMPARE(travellersStars(app), stars);
    }

    void gamesOfEarlierReleasesKeepTheirOwners_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("owner");
        QTest::newRow("by id") << "Sari" << "3a6d64c24cf80b69ccda37650406467e" << "Sahar";
        QTest::newRow("by name") << "sahar" << "0123" << "Sahar";
        QTest::newRow("with no id") << "Sahar" << "" << "Sahar";
        QTest::newRow("by the name that gave the id") << "Sara" << "" << "Sahar";
        QTest::newRow("a guest") << "مهمان" << "guest" << "";
    }

    void gamesOfEarlierReleasesKeepTheirOwners() {
        QFETCH(const QString, name);
        QFETCH(const QString, id);
        QFETCH(const QString, owner);
        AppFixture app(instantEnglish());
        travel(app, 2);
        app.restart(instantEnglish());
        const int stars = travellersStars(app);
        signGames(app, {name, std::nullopt, id});
        loseThePeople(app);
        QVERIFY(writeFile(app.dataFolder() + "/people.json", R"({"version": 1, "people": {
            "3a6d64c24cf80b69ccda37650406467e": {"name": "Sahar"}, "guest": {"largeText": true}}})"));
        for (int start = 0; start < 2; ++start) {
            app.restart(instantEnglish());
            QCOMPARE(
                starsOf(app, (owner.isEmpty() ? app.people().guest() : listedAs(app.people(), owner)).id),
                stars);
            QVERIFY(app.people().guest().textPreferences.isLarge);
            QCOMPARE(app.people().listed().size(), 2);
        }
    }

    void anotherFamilysFilesChangeNothingAboutOurs() {
        const QTemporaryDir theirs;
        {
            AppFixture neighbours(instantEnglish());
            travel(neighbours, 5);
            letSaraTravel(neighbours);
            neighbours.finishWonBy(bandida::kind(), guestAndABot(neighbours), Seat{0});
            for (const char* button : {"go-home", "journey", "stop-3", "play-stop"}) {
                neighbours.click(button);
            }
            neighbours.playOut();
            makeAMove(neighbours);
            QVERIFY(QFile::copy(autosaveOf(neighbours), theirs.filePath("unfinished.gavestan")));
            QVERIFY(copyFolder(neighbours.dataFolder() + "/games", theirs.filePath("games")));
        }
        AppFixture app(instantEnglish());
        nameOnTheMap(app, "new-person", "Sara");
        nameOnTheMap(app, "new-person", "Dara");
        const QByteArray stored = contentsOf(app.dataFolder() + "/people.json");
        QVERIFY(copyFolder(theirs.filePath("games"), app.dataFolder() + "/games"));
        QVERIFY(copyFolder(sourcePath("tests/fixtures/data-version-2/games"), app.dataFolder() + "/games"));
        app.restart(instantEnglish() << theirs.filePath("unfinished.gavestan"));
        QCOMPARE(app.settings().traveller().name, "Dara");
        playWell(app);
        app.click("home");
        for (const Person& person : app.people().listed()) {
            QCOMPARE(gamesOf(app, person.id), 0);
        }
        QCOMPARE(contentsOf(app.dataFolder() + "/people.json"), stored);
        QVERIFY(app.flows().progress().progress().rewards(app.people().family()).empty());
        app.click("book");
        app.clickRow("people", 0);
        QVERIFY(!app.find("leaders-bandida"));

        // It was our own other computer after all.
        choosePerson(app, listedAs(app.people(), "Sara").id, 1);
        app.click("rename");
        app.click("sit");
        app.click("thats-me");
        QCOMPARE_GT(gamesOf(app, listedAs(app.people(), "Sara").id), 0);
    }

    void onAFullDiskANameIsTakenWholeOrNotAtAll() {
        NEEDS_A_FULL_DISK
        AppFixture app(instantEnglish());
        travel(app, 2);
        app.restart(instantEnglish());
        const int stars = travellersStars(app);
        {
            [[maybe_unused]] const FullDisk full;
            nameOnTheMap(app, "take-name", "Dara");
            QCOMPARE(app.settings().traveller().name, "Dara");
            QCOMPARE(travellersStars(app), stars);
            app.restart(instantEnglish());
        }
        QVERIFY(app.settings().traveller().isGuest());
        QCOMPARE(app.people().listed().size(), 1);
        QCOMPARE(travellersStars(app), stars);
    }
};

GAVESTAN_SUITE(people, PeopleTest)

} // namespace gavestan::test

#include "people_test.moc"
