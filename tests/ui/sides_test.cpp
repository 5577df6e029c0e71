#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/phone_room.h"
#include "tests/support/side_games.h"
#include "tests/support/solo_steps.h"
#include "tests/support/staged.h"
#include "tests/support/table_checks.h"
#include "tests/support/test_main.h"
#include "tests/ui/screen_reader.h"
#include "ui/screens/book/figures.h"
#include "ui/table/pose.h"

#include <QJsonArray>
#include <QTest>

namespace gavestan::test {

class SidesAtTheTableTest : public Suite {
    Q_OBJECT

    using Card = unexploded_cow::Card;

    static Transcript twoAgainstTwo(const QString& deck, const QString& moves = {}) {
        return staged(unexploded_cow::kind(), {true, 3}, 4, deck, moves, {.sides = sidesOf(2, 2)})
            .transcript();
    }

    /// People in these seats, and animals in the others.
    static Players peopleIn(const Seats& seats, int seatCount) {
        const QStringList names{"Sara", "Dara", "Nima", "Bita", "Mina", "Omid"};
        Players players;
        for (const Seat seat : allSeats(seatCount)) {
            players.append(seats.contains(seat)
                               ? person(names.at(numberOf(seat)), peoplePortraits.at(numberOf(seat)))
                               : botIn(seat, Level::Medium));
        }
        return players;
    }

    /// The seats of which the table model holds a face that only they and their partners may see.
    static Seats openSeats(const AppFixture& app) {
        Seats seats;
        auto zones = app.table().cards().zones();
        for (const Seat seat : allSeats(app.table().players().seatCount())) {
            const auto shows = [&](unexploded_cow::ZoneKind kind) {
                return std::ranges::any_of(zones[Zone(kind, seat)], &Face::has_value);
            };
            if (shows(unexploded_cow::ZoneKind::Hand) ||
                (!app.table().isOnStage() && shows(unexploded_cow::ZoneKind::Pile))) {
                seats.push_back(seat);
            }
        }
        return seats;
    }

    static const CardWidget* held(const AppFixture& app, Seat seat, Card card) {
        const CardModel& cards = app.table().cards();
        for (int row = 0; row < cards.rowCount(); ++row) {
            const QModelIndex index = cards.index(row);
            if (index.data(CardModel::ZoneRole).value<Zone>() == Zone(unexploded_cow::ZoneKind::Hand, seat) &&
                index.data(CardModel::FaceRole).value<FaceCode>() == faceOf(card, Weather::Sun)) {
                return app.screen().view().cardLayer().widgetFor(row);
            }
        }
        return nullptr;
    }

    static QString lineOf(const AppFixture& app) {
        return app.table().line().remove(QChar(0x2068)).remove(QChar(0x2069));
    }

    /// The colour that is painted under a zone's first card, or none.
    static QColor groundOf(const AppFixture& app, Zone zone) {
        const TableView& view = app.screen().view();
        const ZoneLayout& layout = *std::ranges::find(view.tableLayout().zones, zone, &ZoneLayout::zone);
        const QPoint point =
            view.toPixels().map(arrange(layout, {Face()}, Qt::LeftToRight).front().centre).toPoint();
        QList<PlainDrawing*> grounds = view.findChildren<PlainDrawing*>();
        grounds.removeIf(
            [&](const QWidget* each) { return !each->isVisible() || !each->geometry().contains(point); });
        QWidget* smallest = *std::ranges::min_element(grounds, {}, &QWidget::width);
        QImage image(smallest->size(), QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        smallest->render(&image, {}, {}, {});
        return image.pixelColor(point - smallest->pos());
    }

private slots:
    void aSlotShowsOnlyWhileItIsEmptyAndATrackIsLitUnderItsCows() {
        using enum unexploded_cow::ZoneKind;
        const AppFixture app(instantFlags());
        const QString deck = "1 2 3 4 1 2 3 4 1 2 3 4 1 2 3 4";
        app.deal(twoAgainstTwo(deck, "4 1"), peopleIn({Seat{0}, Seat{2}}, 4));
        QCOMPARE(groundOf(app, Zone(Pile, Seat{1})).alpha(), 0);
        QCOMPARE_GT(groundOf(app, Zone(Pile, Seat{3})).alpha(), 0);

        app.deal(twoAgainstTwo(deck, "4 pass pass pass pass"), peopleIn(allSeats(4), 4));
        QCOMPARE_GT(groundOf(app, Zone(Collected, Seat{0})).lightness(), 180);
        QCOMPARE_LT(groundOf(app, Zone(Collected, Seat{1})).lightness(), 60);
    }

    void whoIsNextIsMarkedPastThoseWhoHavePassed() {
        const AppFixture app(instantFlags());
        const auto markedAfter = [&](const QString& moves) {
            app.deal(twoAgainstTwo("1 2 3 4 1 2 3 4 1 2 3 4 1 2 3 4", moves), peopleIn(allSeats(4), 4));
            app.playOut();
            QList<int> marked;
            for (const Seat seat : allSeats(4)) {
                if (app.screen().view().seatViews().scene(seat).isNext) {
                    marked.append(numberOf(seat));
                }
            }
            return marked;
        };
        QCOMPARE(markedAfter("1"), QList{2});
        QCOMPARE(markedAfter("1 pass 3 4"), QList{2});
        QCOMPARE(markedAfter("1 pass pass pass"), QList<int>());
    }

    void aFamilyPlaysEveryTableWithOpenHandsAndNoHandover() {
        for (const GameKind* kind : allGames()) {
            for (std::uint32_t number = 0; const Sides& sides : everySideTable(*kind)) {
                const AppFixture app(instantFlags(++number % 2 == 0 ? "fa" : "en"));
                const TableWatch watch(app);
                const Seats family = sides.seatsOn(Side::First);
                app.deal({.kind = kind,
                          .options = kind->preset(Preset::Family, sides.size()),
                          .seatCount = sides.size(),
                          .deal = DealNumber{number},
                          .week = number % 3 == 1 ? shuffledWeek(DealNumber{number}) : Week(),
                          .sides = sides},
                         peopleIn(family, sides.size()));
                app.playOut();
                for (Random random{number}; !app.isOver(); app.act(random)) {
                    QVERIFY(!app.turn().awaitedPerson());
                    QVERIFY(!kind->facts().hasSecrets || !app.turn().isAsking() || openSeats(app) == family);
                }
                QCOMPARE(watch.firstDifference(), "");
                app.click("again");
                QVERIFY(app.session().players().sides() == sides);
            }
        }
    }

    void theScreenGoesFromSideToSideAndNeverShowsBoth() {
        const Sides sides{Side::First, Side::First, Side::Second, Side::First, Side::Second};
        const AppFixture app(instantFlags());
        app.deal({.kind = &unexploded_cow::kind(),
                  .options = {true, 3},
                  .seatCount = 5,
                  .first = Seat{0},
                  .sides = sides},
                 peopleIn({Seat{0}, Seat{1}, Seat{2}, Seat{3}}, 5));
        app.playOut();
        std::optional<Seat> last;
        int handovers = 0;
        for (Random random{2}; !app.isOver(); app.act(random)) {
            if (const auto awaited = app.turn().awaitedPerson()) {
                QVERIFY(openSeats(app).empty());
                QVERIFY2(!last || !sides.areTogether(*last, *awaited), "a partner needs no handover");
                ++handovers;
            } else if (app.turn().isAsking()) {
                last = app.session().toMove();
                QVERIFY(openSeats(app) == sides.partyOf(*last));
            } else {
                last.reset();
                QVERIFY(openSeats(app).empty());
            }
        }
        QCOMPARE_GT(handovers, 5);
    }

    void aBombThatWouldBlowUpAPartnerSaysSoAndIsNotPlayedByADrag() {
        const AppFixture app(instantFlags());
        app.deal(twoAgainstTwo("1 2 3 bomb12 4 4 4 4 8 7 1 1 5 5 5 5", "1 4 8 5 2 pass 7 pass"),
                 peopleIn({Seat{0}, Seat{2}}, 4));
        app.playOut();
        app.drag(app.centreOf(held(app, Seat{0}, Card::Bomb12)), app.pointAt({640, 150}));
        QCOMPARE(app.session().moveCount(), 8U);
        QCOMPARE(lineOf(app), "Careful! This Bomb would blow up Nima's 15.");
        app.click("choice-0");
        QCOMPARE_GT(app.session().moveCount(), 8U);
    }

    void theWarningCountsCardsThatAPartnerHasQueued() {
        const AppFixture app(instantFlags());
        app.deal(twoAgainstTwo("8 7 1 1 4 4 4 4 1 2 3 bomb12 5 5 5 5"), peopleIn({Seat{0}, Seat{2}}, 4));
        app.playOut();
        app.click(app.centreOf(held(app, Seat{0}, Card::Seven)));
        app.click(app.centreOf(held(app, Seat{0}, Card::Eight)));
        app.click("choice-0");
        app.playOut();
        app.click(app.centreOf(held(app, Seat{2}, Card::Bomb12)));
        QCOMPARE(lineOf(app), "Careful! This Bomb would blow up Sara's 15.");
    }

    void anybodyPointsAndOnlyTheOwnerPlays() {
        const AppFixture app(instantFlags());
        app.deal(twoAgainstTwo("1 2 3 6 4 4 4 4 8 7 1 1 5 5 5 5"), peopleIn({Seat{0}, Seat{2}}, 4));
        app.playOut();
        app.click(app.centreOf(held(app, Seat{2}, Card::Eight)));
        QVERIFY(held(app, Seat{2}, Card::Eight)->appearance().isPointedAt);
        QVERIFY(app.table().cards().chosen().empty());

        app.click(app.centreOf(held(app, Seat{0}, Card::One)));
        app.click("choice-0");
        app.playOut();
        QVERIFY(held(app, Seat{2}, Card::Eight)->appearance().isPointedAt);
        app.click(app.centreOf(held(app, Seat{2}, Card::Seven)));
        app.click("choice-0");
        QVERIFY(!held(app, Seat{2}, Card::Eight)->appearance().isPointedAt);
    }

    void aPhoneShowsAPartnersCardsAndPointsAtThemButGetsNothingOfARivals() {
        const AppFixture app(instantFlags());
        PhoneRoom room(app);
        room.deal(twoAgainstTwo("1 2 3 6 4 4 4 4 8 7 1 1 5 5 5 5"), peopleIn({Seat{0}, Seat{1}, Seat{2}}, 4),
                  {Seat{0}, Seat{1}, Seat{2}});
        app.playOut();
        const QJsonArray seats = room.table(2)["seats"].toArray(); // clockwise from its own
        QVERIFY(seats[1]["hand"].toArray().isEmpty() && seats[3]["hand"].toArray().isEmpty());
        const QJsonValue six = seats[2]["hand"][3];
        QCOMPARE(six["number"].toString(), "6");

        const QJsonValue pointing = six["buttons"][0];
        QCOMPARE_NE(room.tap(1, pointing), room.tap(2, pointing));
        QVERIFY(room.table(0).value("hand")["cards"][3]["isPointedAt"].toBool());
        QVERIFY(
            !QJsonDocument(room.table(1)).toJson(QJsonDocument::Compact).contains(R"("isPointedAt":true)"));
        QVERIFY(openSeats(app).empty());
        QCOMPARE(app.session().moveCount(), 0U);
    }

    void theSetUpSaysWhatToChangeAndIsRemembered() {
        AppFixture app(instantFlags());
        app.click("set-up");
        app.click("sides-switch");
        app.click("banner-1");
        QVERIFY(QAccessible::queryAccessibleInterface(app.find("sides"))
                    ->text(QAccessible::Description)
                    .contains("make it 2 against 2"));
        app.click("play");
        QVERIFY(app.screen().session() == nullptr);
        app.press(Qt::Key_Escape);
        app.click("banner-2");

        app.restart(instantFlags());
        app.click("set-up");
        app.click("play");
        QVERIFY(app.session().players().sides() == sidesOf(2, 2));
    }

    void aSidesWinIsEachMembersAndAPartnerIsNoRival() {
        Random random{1};
        Players players = peopleIn({Seat{0}}, 4);
        players.setSides(sidesOf(2, 2));
        PastGame game = PastGame::of(playedOut({twoAgainstTwo("1"), seatsOf(players)}, random), "game", {});
        game.players = players;
        const Figures figures = figuresOf(players[Seat{0}].id, nullptr, {game});
        QCOMPARE(figures.won, hasWon(game.standings, Seat{2}) ? 1 : 0);
        QCOMPARE(figures.playedInSides, 1);
        QCOMPARE(figures.rivalries.size(), 2);
    }

    void eachLessonIsWonWithTheAnimalPartner() {
        for (const GameUi& game : allGameUis()) {
            const AppFixture app(instantFlags(), AppFixture::Family::IsNew);
            app.settings().noteLessonOffered(game.kind);
            const TableWatch watch(app);
            for (const QString& button :
                 QStringList{"set-up", "done", idOf(game.kind), "sides-switch", "play", "take-lesson"}) {
                app.click(button);
            }
            for (app.playOut(); !app.isOver();) {
                app.followTheHand();
            }
            QVERIFY(winners(app.session().view(Viewpoint::spectator())->standings) ==
                    (Seats{Seat{0}, Seat{2}}));
            QCOMPARE(watch.firstDifference(), "");
        }
    }
};

GAVESTAN_SUITE(sides, SidesAtTheTableTest)

} // namespace gavestan::test

#include "sides_test.moc"
