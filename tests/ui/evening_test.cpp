#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/evening_steps.h"
#include "tests/support/people_steps.h"
#include "tests/support/solo_steps.h"
#include "tests/support/staged.h"
#include "tests/support/table_checks.h"
#include "tests/support/test_main.h"
#include "tests/support/travels.h"
#include "tests/ui/leaks.h"
#include "ui/screens/book/figures_page.h"
#include "ui/screens/play/pointing_hand.h"

#include <QListView>
#include <QTest>

namespace gavestan::test {

/// A family's first evening, from who is here to tonight's tally.
class EveningTest : public Suite {
    Q_OBJECT

    static QStringList namesOf(const Players& players) {
        QStringList names;
        for (const Seat seat : players.people()) {
            names.append(bareName(players[seat]));
        }
        return names;
    }

    static QStringList family() { return {"Baba", "Sara", "مادربزرگ"}; }

    static void gather(const AppFixture& app) {
        app.click("company");
        introduceTheFamily(app);
        app.click("done");
    }

    static Players threeAndABot() {
        return Players({person("Baba"), person("Sara"), person("Dara"), botIn(Seat{3}, Level::Easy)});
    }

    static QList<QRectF> matsOf(const AppFixture& app) {
        QList<QRectF> mats;
        for (const Seat seat : allSeats(app.session().players().seatCount())) {
            mats.append(app.screen().view().tableLayout().seats[seat].mat);
        }
        return mats;
    }

    static void finish(const AppFixture& app) {
        Random random{1};
        for (app.playOut(); !app.isOver();) {
            app.act(random);
        }
    }

private slots:
    void threePeopleReachTheirFirstCardInNineClicksAndInTwoOnALaterEvening() {
        AppFixture app(instantFlags(), AppFixture::Family::IsNew);
        app.click("set-up");
        int clicks = 1 + introduceTheFamily(app);
        for (const char* button : {"done", "play", "skip-lesson"}) {
            app.click(button);
            ++clicks;
        }
        QCOMPARE(clicks, 9);
        QCOMPARE(namesOf(app.session().players()), family());
        QVERIFY(listedAs(app.people(), "Sara").textPreferences.needsPictures);
        QVERIFY(listedAs(app.people(), "مادربزرگ").textPreferences ==
                (TextPreferences{.language = Language::Persian, .isPolite = true}));
        finish(app);

        app.restart(instantFlags());
        app.click("set-up");
        app.click("play");
        QVERIFY(!app.find<Dialog>());
        QCOMPARE(namesOf(app.session().players()), family());
    }

    void theCompanyCarriesThroughEveryDoor() {
        const AppFixture app(instantFlags(), AppFixture::Family::IsNew);
        gather(app);
        for (const char* button : {"learn", "learn-bandida", "learner-1"}) {
            app.click(button);
        }
        QCOMPARE(namesOf(app.session().players()), QStringList{"Sara"});
        for (app.playOut(); !app.isOver();) {
            app.followTheHand();
        }
        app.click("again");
        QCOMPARE(namesOf(app.session().players()), family());

        app.click("home");
        app.click("journey");
        QCOMPARE(namesOf(app.window().shell().navigator.audience()), family());
        app.click("home");
        app.click("puzzles");
        app.clickRow("people", 1);
        QCOMPARE(app.window().shell().navigator.audience().seatCount(), 1);
        app.click("home");
        app.click("book");
        QCOMPARE(app.find<QListView>("people")->currentIndex().row(), 0);
    }

    void nobodyIsStoredUntilEverybodyIsThere() {
        const AppFixture app(instantFlags(), AppFixture::Family::IsNew);
        app.click("journey");
        introduceTheFamily(app);
        app.click("cancel");
        QVERIFY(app.people().namesakes("Baba").isEmpty());

        app.click("journey");
        introduceTheFamily(app);
        app.click("remove-0");
        app.click("person-lion");
        app.click("done");
        QCOMPARE(namesOf(playersOf(app.settings().company())), (QStringList{"Sara", "مادربزرگ", "Lion"}));
    }

    void aPersonIsChangedWhereTheyAreShown() {
        const AppFixture app(instantFlags());
        gather(app);
        const auto change = [&](const QString& name) {
            app.find<QLineEdit>()->setText(name);
            app.click("own-size-1");
            app.click("sit");
        };
        app.click("set-up");
        app.click("chair-0");
        const auto* list = app.find<QListView>("people");
        const QPoint corner = list->visualRect(list->model()->index(0, 0)).topLeft() + QPoint(20, 20);
        app.click(list->viewport()->mapTo(&app.window(), corner));
        change("Omid");
        QVERIFY(listedAs(app.people(), "Omid").textPreferences.isLarge);
        app.click("done");

        app.click("play");
        app.playOut();
        app.click(app.pointAt(app.screen().view().tableLayout().seats[Seat{1}].portrait.center()));
        change("Bita");
        QCOMPARE(bareName(app.table().players()[Seat{1}]), "Bita");

        finish(app);
        app.click("face-2");
        change("Mina");
        QCOMPARE(bareName(app.table().players()[Seat{2}]), "Mina");
    }

    void somebodyWhoCannotReadGetsPicturesTheHandAndACloverAfterOneLoss() {
        for (const GameKind* kind : allGames()) {
            for (const bool needsPictures : {false, true}) {
                AppFixture app(instantFlags());
                const Players players({person("Sara", Portrait::Girl, {.needsPictures = needsPictures}),
                                       botIn(Seat{1}, Level::Easy)});
                app.deal(*kind, players, 7);
                app.playOut();
                QCOMPARE_GE(app.table().questionPictures().size(), 2U);
                QCOMPARE(app.find<PointingHand>() != nullptr, needsPictures);
                app.finishWonBy(*kind, players, Seat{1});
                QCOMPARE(app.find("more-clovers") != nullptr, needsPictures);
            }
        }
    }

    void noSeatMovesAtAHandover() {
        const AppFixture app(instantFlags());
        const TableWatch watch(app);
        app.deal(unexploded_cow::kind(), threeAndABot(), 5);
        app.playOut();
        const QList<QRectF> mats = matsOf(app);
        for (Random random{1}; !app.isOver(); app.act(random)) {
            QVERIFY(app.table().isOnStage() || matsOf(app) == mats);
        }
        QCOMPARE_GT(app.turn().handovers(), 10);
        QCOMPARE(watch.firstDifference(), "");
    }

    void openHandsAreOfferedAtAHandoverAndLeaveThePilesFaceDown() {
        const AppFixture app(instantFlags());
        app.deal(staged(unexploded_cow::kind(), {true, 3}, 4, "1 2 3 4", "1").transcript(), threeAndABot());
        app.click("offer-open-hands");
        app.click("confirm-open-hands");
        QVERIFY(app.turn().isAsking());
        QCOMPARE(seatsOnShow(app).size(), 3);
        const Zone babasPile(unexploded_cow::ZoneKind::Pile, Seat{0});
        const auto& zones = app.screen().view().tableLayout().zones;
        QCOMPARE(app.table().cards().zones()[babasPile].size(), 1U);
        QVERIFY(std::ranges::find(zones, babasPile, &ZoneLayout::zone)->faceDown);
    }

    void manyHandoversBringOneOfferOfPhonesOrSides() {
        const AppFixture app(instantFlags(), AppFixture::Family::IsNew);
        gather(app);
        for (const char* button : {"set-up", "unexploded-cow", "play", "skip-lesson"}) {
            app.click(button);
        }
        const Players players = app.session().players();
        app.deal(unexploded_cow::kind(), players, 5);
        finish(app);
        for (const char* button : {"fewer-handovers", "try-sides", "skip-lesson"}) {
            app.click(button);
        }
        const Players& inSides = app.session().players();
        QCOMPARE(inSides.sides().partyOf(inSides.people().front()), inSides.people());

        app.deal(unexploded_cow::kind(), players, 5);
        finish(app);
        QVERIFY(!app.find("fewer-handovers"));
    }

    void thePodiumCountsTonightsWins() {
        AppFixture app(instantFlags());
        const Players players = playersOf(
            {remember(app.people(), "Sara", Portrait::Girl), remember(app.people(), "Dara", Portrait::Boy)});
        for (const int winner : {0, 1, 0}) {
            app.finishWonBy(bandida::kind(), players, seatAt(winner));
        }
        QCOMPARE(described(app, "tonights-tally"),
                 isolated("Sara") + ": Won 2 of 3; " + isolated("Dara") + ": Won 1 of 3");
    }

    void theBookCountsTheJourneysGamesAndTellsThemApart() {
        AppFixture app(instantFlags());
        const Person sara = remember(app.people(), "Sara", Portrait::Girl);
        app.settings().setCompany({sara.id});
        travel(app, 3); // the second stop is a puzzle
        app.finishWonBy(bandida::kind(), personAndBots(2), Seat{1});
        app.restart(instantFlags());
        app.click("book");
        const Figures& figures = app.find<FiguresPage>()->figures();
        QCOMPARE((QList{figures.played, figures.won, figures.playedOnTheJourney, figures.wonOnTheJourney}),
                 (QList{3, 2, 2, 2}));
        QVERIFY(std::ranges::any_of(figures.awards, &EarnedAward::isFromTheJourney));
    }
};

GAVESTAN_SUITE(evening, EveningTest)

} // namespace gavestan::test

#include "evening_test.moc"
