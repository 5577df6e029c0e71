#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/phone_room.h"
#include "tests/support/test_main.h"
#include "tests/ui/leaks.h"
#include "ui/unexploded_cow/pieces.h"
#include "ui/words/record_seats.h"

#include <QJsonDocument>
#include <QTest>

namespace gavestan::test {

using namespace std::chrono_literals;

/// What phones are shown of a game, and what their taps do.
class PhonePlayTest : public Suite {
    Q_OBJECT

    static QStringList at(const char* pace) { return {"--lang", "en", "--pace", pace}; }
    static bool waits(const AppFixture& app) { return app.queueState() == AnimationQueue::State::Waiting; }

    static TablePicture seenByFirstSeat(const PlayedGame& game) {
        return uiOf(game.kind()).presenter.picture(*game.view(Viewpoint::of(Seat{0})));
    }

    /// The same game under another deal number, with every swap of two cards that seat 0 would not notice at
    /// the deal.
    static Transcript rearranged(const Transcript& original) {
        Transcript twin = PlayedGame(original).transcript();
        twin.deal = DealNumber{987'654'321};
        Random random{1};
        Deck& deck = twin.decks.front();
        const int size = static_cast<int>(deck.size());
        for (int swaps = 0; swaps < 200; ++swaps) {
            const Deck before = deck;
            std::swap(deck[random.below(size)], deck[random.below(size)]);
            if (seenByFirstSeat(std::get<PlayedGame>(PlayedGame::replay(twin))) !=
                seenByFirstSeat(PlayedGame(original))) {
                deck = before;
            }
        }
        return twin;
    }

    /// Each picture of seat 0, step by step, until the desktop turns up a card that was hidden at the deal.
    static QList<QJsonObject> picturesWhileHidden(const Transcript& transcript) {
        const AppFixture app(at("normal"));
        PhoneRoom room(app);
        room.deal(transcript, familyAndBots(3, 3), allSeats(3));
        const Zone rivalsPile(unexploded_cow::ZoneKind::Pile, Seat{1});
        const auto hasTurnedUp = [&] {
            if (transcript.kind->facts().hasSecrets) {
                return std::ranges::any_of(app.table().cards().zones()[rivalsPile],
                                           [](Face face) { return face.has_value(); });
            }
            return app.session().moveCount() > 1;
        };
        QList<QJsonObject> pictures;
        room.playUntil([&] {
            pictures.append(room.picture(0));
            return hasTurnedUp();
        });
        pictures.removeLast();
        return pictures;
    }

private slots:
    void rearrangingHiddenCardsChangesNothingThatAPhoneReceives_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("fewestPictures");
        QTest::newRow("bandida") << "bandida" << 6;
        QTest::newRow("unexploded-cow") << "unexploded-cow" << 30;
    }

    void rearrangingHiddenCardsChangesNothingThatAPhoneReceives() {
        QFETCH(const QString, game);
        QFETCH(const int, fewestPictures);
        const GameKind* kind = findGame(game.toStdString());
        const Transcript original{kind, kind->preset(Preset::Family, 3), 3, DealNumber{7}, Seat{0}};
        const Transcript twin = rearranged(original);
        QVERIFY(twin.decks != PlayedGame(original).transcript().decks);
        const QList<QJsonObject> pictures = picturesWhileHidden(original);
        QCOMPARE_GE(pictures.size(), fewestPictures);
        QCOMPARE(picturesWhileHidden(twin), pictures);
    }

    void theDesktopIsASpectatorAndNoPhoneIsToldTheDeal() {
        const AppFixture app(at("instant"));
        PhoneRoom room(app);
        room.deal(unexploded_cow::kind(), familyAndBots(1, 3), {Seat{0}}, 123'456'789);
        QString leak;
        room.playUntil([&] {
            const QByteArray sent = QJsonDocument(room.picture(0)).toJson();
            leak += sent.contains("456") || sent.contains(app.session().gameId().toLatin1()) ? sent : "";
            leak += waits(app) || app.isOver() ? QString() : leakIn(app, std::nullopt);
            return app.isOver();
        });
        QCOMPARE(leak, "");
        QCOMPARE(room.table(0).value("heading")["title"].toString(), "Results");
        QCOMPARE(room.table(0).value("seats").toArray().size(), 3);
    }

    void aShowdownComesOnAPhoneInStepWithTheDesktop() {
        const AppFixture app(at("normal"));
        PhoneRoom room(app);
        room.deal(unexploded_cow::kind(), familyAndBots(1, 2), {Seat{0}});
        room.playUntil([&] { return app.table().isOnStage(); });
        const auto rival = [&] { return room.table(0).value("seats")[1].toObject(); };
        QCOMPARE(rival().value("cards")[0]["art"].toString("card-back"), "card-back");
        int steps = 0;
        for (; !waits(app); ++steps, app.pass(60'000)) {
            const SeatStatus shown = app.table().seats().statuses()[Seat{1}];
            const std::optional<int> total = figureOf(shown, unexploded_cow::Figure::Total);
            QCOMPARE(rival().value("figures").toString(), total ? digits(*total) : QString());
            QCOMPARE(rival().value("isLit").toBool(), shown.lit);
        }
        QCOMPARE_GE(steps, 3);
        QVERIFY(room.table(0).value("prompt").toString().contains("cow home"));
    }

    void aPhoneNeverSpeaksOfItsOwnPersonByName() {
        for (const GameKind* kind : allGames()) {
            const AppFixture app(at("fast"));
            PhoneRoom room(app);
            room.deal(*kind, familyAndBots(1, 2), {Seat{0}});
            QStringList lines;
            room.playUntil([&] {
                const QJsonObject table = room.table(0);
                lines << table["prompt"].toString() << table["news"].toString();
                if (const QJsonValue second = table["buttons"][1];
                    kind == &bandida::kind() && second["tap"]["kind"] == "choose" && second["whyNot"] == "") {
                    room.tap(0, second); // a cow that is left comes back at last call
                    lines << room.table(0).value("prompt").toString();
                }
                return app.isOver();
            });
            QVERIFY(kind != &bandida::kind() || !lines.filter("last call").isEmpty());
            // A question may still call them by it.
            lines.replaceInStrings(isolated("Sara") + ", ", "");
            QCOMPARE(lines.filter("Sara"), QStringList());
            QCOMPARE_GT(lines.filter("You ").size(), 3);
        }
    }

    void everyPictureOfTheLargestTableHasTheSameLength() {
        const AppFixture app(at("instant"));
        PhoneRoom room(app);
        Players players;
        while (players.seatCount() < mostSeats) {
            players.append(
                person(QString("ش").repeated(longestName - 1) + QString::number(players.seatCount()),
                       Portrait::Grandmother, {Language::Persian, true, true}));
        }
        room.deal(unexploded_cow::kind(), players, allSeats(mostSeats));
        QSet<qsizetype> lengths;
        qsizetype longest = 0;
        room.playUntil([&] {
            const int asked = numberOf(app.session().toMove().value_or(Seat{0}));
            longest =
                std::max(longest, QJsonDocument(room.picture(asked)).toJson(QJsonDocument::Compact).size());
            lengths.insert(room.phone(asked).lastLength());
            return app.isOver();
        });
        QCOMPARE(lengths.size(), 1);
        QCOMPARE_LT(longest, PictureStreams::pictureBytes * 3 / 4); // which leaves room for any name
    }

    void thePageIsItsPersonsOwn() {
        const AppFixture app(at("instant"));
        PhoneRoom room(app);
        room.deal(unexploded_cow::kind(), familyAndBots(2, 2), allSeats(2));
        room.play(0);
        const QJsonObject grandmothers = room.picture(1);
        QCOMPARE(grandmothers["direction"].toString(), "rtl");
        QVERIFY(grandmothers["isLarge"].toBool() && grandmothers["table"]["isCalled"].toBool());
        QVERIFY(grandmothers["table"]["prompt"].toString().contains("شماست"));
        QCOMPARE(grandmothers["table"]["seats"][1]["pile"]["count"].toString(), "۱");
        QCOMPARE(room.table(0).value("seats")[0]["pile"]["count"].toString(), "1");
    }

    void aDoubleTapPlaysOnceAndAnOddTapNotAtAll() {
        const AppFixture app(at("instant"));
        PhoneRoom room(app);
        room.deal(unexploded_cow::kind(), familyAndBots(2, 2), allSeats(2));
        const QJsonValue first = room.table(0).value("hand")["cards"][0]["buttons"][0];
        QCOMPARE(room.tap(1, first), 409);
        QCOMPARE(room.press(0, 1), 409); // the leader may not pass
        for (const auto& [key, value] :
             {std::pair("card", 4), std::pair("card", -1), std::pair("number", 2), std::pair("number", -1)}) {
            QJsonObject odd = first["tap"].toObject();
            odd.insert(key, value);
            QCOMPARE(room.tap(0, QJsonObject{{"tap", odd}}), 409);
        }
        QCOMPARE(room.tap(0, QJsonObject()), 400);
        QCOMPARE(app.session().moveCount(), 0U);

        QCOMPARE(room.tap(0, first), 204);
        room.play(1);
        QCOMPARE(room.tap(0, first), 409); // though it is this seat's turn again
        QCOMPARE(app.session().moveCount(), 2U);
    }

    void aPhoneThatComesBackDuringTheDealGetsItsHand() {
        const AppFixture app(at("normal"));
        PhoneRoom room(app);
        room.deal(unexploded_cow::kind(), familyAndBots(1, 2), {Seat{0}});
        for (; !app.controller().turn().askedOnAPhone(); app.pass(60'000)) {
            room.putToSleep(0);
            room.pass(10s);
            QVERIFY(room.table(0).contains("hand"));
        }
        QCOMPARE(room.table(0).value("hand")["cards"].toArray().size(), 4);
        QCOMPARE(room.play(0), 204);
    }

    void continueWaitsForEachPhoneThatIsAwake() {
        const AppFixture app(at("instant"));
        PhoneRoom room(app);
        room.deal(unexploded_cow::kind(), familyAndBots(3, 3), allSeats(3));
        room.playUntil([&] { return waits(app); });
        room.press(0);
        room.press(1);
        QVERIFY(waits(app) && room.table(0).value("news").toString().contains("Dara"));
        room.putToSleep(2);
        room.pass(10s);
        QVERIFY(!waits(app));
    }

    void aMatchGoesOnFromThePhonesOnceAllAreReady() {
        const AppFixture app(at("instant"));
        PhoneRoom room(app);
        const Players players = familyAndBots(2, 2);
        room.deal(bandida::kind(), players, allSeats(2));
        Record record{{&bandida::kind(), bandida::kind().preset(Preset::Family, 2), 2, DealNumber{7}},
                      seatsOf(players),
                      BotSeed{}};
        record.match = Match();
        app.flows().play(load(record), players);
        room.playUntil([&] { return app.isOver(); });
        const QJsonObject winner = room.table(0).value("seats")[0].toObject();
        QCOMPARE(winner["cups"].toInt(), 1);
        QCOMPARE(winner["badge"].toString(), "crown");
        room.press(0);
        QVERIFY(app.isOver());
        room.press(1);
        QCOMPARE(app.session().match()->game, 2);
        QCOMPARE(room.play(numberOf(*app.session().toMove())), 204);
    }

    void aHintShowsOnlyOnThePhoneThatAskedForIt() {
        const AppFixture app(at("instant"));
        PhoneRoom room(app);
        room.deal(unexploded_cow::kind(), familyAndBots(2, 3), {Seat{0}, Seat{1}});
        const QJsonObject others = room.picture(1);
        const QString line = app.table().line();
        QVERIFY(!others["table"].toObject().contains("hint"));
        QCOMPARE(room.tap(0, room.table(0).value("hint")), 204);
        QCOMPARE(room.table(0).value("promptArt").toString(), "choice-hint");
        QVERIFY(QJsonDocument(room.table(0)).toJson().contains("\"isHinted\": true"));
        QCOMPARE(room.picture(1), others);
        QCOMPARE(app.table().line(), line);
        QVERIFY(app.session().wasHelpedBy(Help::Hint));
    }

    void undoNeedsEverybodyOnAPhoneAndAtTheScreen() {
        const AppFixture app(at("instant"));
        PhoneRoom room(app);
        room.deal(unexploded_cow::kind(), familyAndBots(3, 3), {Seat{0}, Seat{1}});
        room.play(0);
        const std::vector<std::function<void()>> refusals{
            [&] { room.press(1, 1); }, [&] { app.click("refuse"); }, [&] { room.press(0); }};
        for (const auto& refuse : refusals) {
            QCOMPARE(room.tap(0, room.table(0).value("undo")), 204);
            QCOMPARE(room.task(1), "agree");
            refuse();
            QVERIFY(!app.find<Dialog>());
            QCOMPARE(room.task(1), "choose");
        }
        room.tap(0, room.table(0).value("undo"));
        app.click("agree");
        QCOMPARE(app.session().moveCount(), 1U);
        room.press(1);
        QCOMPARE(app.session().moveCount(), 0U);
        QVERIFY(!app.find<Dialog>());
        QCOMPARE(room.play(0), 204);
    }

    void somebodyAtTheScreenAsksThePhonesForAnUndo() {
        const AppFixture app(at("instant"));
        PhoneRoom room(app);
        room.deal(bandida::kind(), familyAndBots(2, 2), {Seat{1}});
        app.click("choice-0");
        app.click("undo");
        QCOMPARE(app.session().moveCount(), 1U);
        room.press(1);
        QCOMPARE(app.session().moveCount(), 0U);
    }

    void aGesturePopsUpForEverybodyAndGoesAgain() {
        const AppFixture app(at("instant"));
        PhoneRoom room(app);
        room.deal(bandida::kind(), familyAndBots(2, 2), allSeats(2));
        QCOMPARE(room.press(1, 3), 204);
        QCOMPARE(app.table().seats().phoneMarks()[Seat{1}].gesture, Gesture::Moo);
        QCOMPARE(room.table(0).value("seats")[1]["gesture"].toString(), "react-moo");
        room.pass(PhoneMarks::lengthOfAGesture);
        QVERIFY(!app.table().seats().phoneMarks()[Seat{1}].gesture);
    }

    void aDialogPausesThePhonesButMinimisingDoesNot() {
        const AppFixture app(at("instant"));
        PhoneRoom room(app);
        room.deal(bandida::kind(), familyAndBots(1, 2), {Seat{0}});
        const QJsonValue steal = room.table(0).value("buttons")[0];
        app.click("menu");
        QVERIFY(room.table(0).value("prompt").toString().contains("paused"));
        QCOMPARE(room.tap(0, steal), 409);
        app.press(Qt::Key_Escape);
        app.window().shell().navigator.setOutOfSight(true);
        QCOMPARE(room.tap(0, steal), 204);
        QCOMPARE(room.task(0), "choose");
    }
};

GAVESTAN_SUITE(phone_play, PhonePlayTest)

} // namespace gavestan::test

#include "phone_play_test.moc"
