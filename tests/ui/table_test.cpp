#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/images.h"
#include "tests/support/staged.h"
#include "tests/support/table_checks.h"
#include "tests/support/test_main.h"
#include "ui/bandida/game_ui.h"
#include "ui/bandida/pieces.h"
#include "ui/unexploded_cow/pieces.h"

#include <QStandardItemModel>
#include <QTest>

namespace gavestan::test {

class TableTest : public Suite {
    Q_OBJECT

    static int showing(const AppFixture& app, const QString& art) {
        return static_cast<int>(
            std::ranges::count_if(app.window().findChildren<CardWidget*>(), [&](const CardWidget* card) {
                return card->isVisible() && card->appearance().look.art == art;
            }));
    }

    /// All that can be seen, step by step, from the deal until the person is first asked.
    static QStringList filmOf(AppFixture& app, const Transcript& game, const Players& players) {
        QStringList film;
        const QObject camera;
        connect(&app.screen().queue(), &AnimationQueue::stepBegan, &camera, [&](const Step& step) {
            const QModelIndex bot = app.table().seats().index(0);
            film.append(app.table().line() + QString::number(step.length()) +
                        bot.data(SeatModel::ArtRole).toString() + bot.data(SeatModel::RemarkRole).toString());
        });
        app.deal(game, players);
        app.playOut();
        return film;
    }

private slots:
    void cardsFollowAnyModel() {
        using bandida::ZoneKind;
        const Zone pile(ZoneKind::Pile, Seat{0});
        QStandardItemModel cards;
        auto* card = new QStandardItem;
        card->setData(QVariant::fromValue(pile), CardModel::ZoneRole);
        cards.appendRow(card);

        CardLayer layer(cards, nullptr);
        layer.setZones(bandida::presenter(), skinOf(bandida::kind()),
                       bandida::presenter().layout({2, {}, {1, true}}).zones);
        const CardWidget& widget = *layer.widgetFor(0);
        QCOMPARE(widget.appearance().look.art, "card-back");
        const QPointF start = widget.appearance().pose.centre;

        layer.beginStep({.duration = 100});
        card->setData(QVariant::fromValue(Zone(ZoneKind::TurnedUp)), CardModel::ZoneRole);
        card->setData(QVariant::fromValue(FaceCode(bandida::Cow::Bull)), CardModel::FaceRole);
        layer.showProgress(0);
        QCOMPARE(layer.lyingIn(pile), 1);
        layer.showProgress(40);
        QCOMPARE(widget.appearance().look.art, "card-back");
        QCOMPARE_NE(widget.appearance().pose.centre, start);
        QCOMPARE(layer.lyingIn(pile) + layer.lyingIn(Zone(ZoneKind::TurnedUp)), 0);
        layer.showProgress(60);
        QCOMPARE(widget.appearance().look.art, "card-bull");
        layer.endStep();
        QCOMPARE(layer.lyingIn(Zone(ZoneKind::TurnedUp)), 1);

        cards.removeRow(0);
        QCOMPARE(layer.lyingIn(Zone(ZoneKind::TurnedUp)), 0);
    }

    void withReducedMotionNothingTravels() {
        AppFixture app({"--lang", "en"});
        app.settings().set(&Preferences::reducedMotion, true);
        app.deal(staged(bandida::kind(), {2, true}, 2, "3", "leave leave").transcript(), personAndBots(2));
        app.click("choice-0");
        const auto bandit = [&] {
            return app.screen().view().cardLayer().whereIs(Zone(bandida::ZoneKind::OnTheCow),
                                                           faceOf(bandida::Piece::Bandit));
        };
        app.pass(30);
        const QRectF early = bandit();
        app.pass(400);
        QVERIFY(!early.isEmpty());
        QCOMPARE(bandit(), early);
    }

    void oneSettingTurnsTheMemoryAidsOff() {
        const AppFixture app({"--lang", "en"});
        app.deal(staged(bandida::kind(), {2, true}, 2, "3 1 1 1 1 3", "leave leave").transcript(),
                 personAndBots(2));
        QCOMPARE(showing(app, "card-golden-cow"), 2);
        QCOMPARE(showing(app, "token-lasso"), 4);
        const std::vector<CardTally::Count> unseen{{FaceCode(bandida::Cow::Ordinary), 7},
                                                   {FaceCode(bandida::Cow::Bull), 5},
                                                   {FaceCode(bandida::Cow::Golden), 1}};
        QVERIFY(app.table().readouts().tally.counts == unseen);

        app.click("settings");
        app.click("aids-1");
        app.click("done");
        QCOMPARE(showing(app, "card-golden-cow") + showing(app, "token-lasso"), 0);
        QVERIFY(app.screen().view().tableLayout().tally.isEmpty());
    }

    void unseenCardsLeaveOutTheOwnHandAndTheUsedPile() {
        const AppFixture app({"--lang", "en"});
        app.deal(staged(unexploded_cow::kind(), {true, 3}, 2, "8 8 1 1 8 2 2 2 3 3", "8 8 pass pass 2")
                     .transcript(),
                 personAndBots(2));
        const auto& unseen = app.table().readouts().tally.counts;
        QCOMPARE(unseen.at(7).count, 1);
        QVERIFY2(unseen.at(1).count == 4, "the rival's twos are hidden, in hand and face down alike");
        QCOMPARE(showing(app, "card-number"), 4 + 2);
    }

    void aBotsHandChangesNeitherItsTimingNorItsFace() {
        AppFixture app({"--lang", "en"});
        const Players players(
            {Player::animal(Character::Bozbozi, Level::Medium), person("Sara", Portrait::Sun)});
        const auto film = [&](const QString& hands) {
            const QStringList steps =
                filmOf(app, staged(unexploded_cow::kind(), {true, 3}, 2, hands).transcript(), players);
            return steps.mid(1); // the first begins on the game before
        };
        const QStringList forced = film("5 5 5 5 1 2 3 4");
        QVERIFY(forced.size() > 10);
        QCOMPARE(film("bomb12 8 defuser 7 1 2 3 4"), forced);
    }

    void aCaptionComesWithItsOwnPortraitAndAfterItsCardHasTurned() {
        const AppFixture app({"--lang", "en"});
        const Players players = personAndBots(3);
        int turnedUp = 0;
        QStringList wrong;
        const QObject watch;
        connect(&app.table(), &TableModel::wordsChanged, &watch, [&] {
            const QString line = app.table().line();
            if (const auto subject = app.table().subject();
                subject && !app.table().aside() && !line.contains(playerName(players[*subject]))) {
                wrong.append(line);
            }
            if (line.contains("turns up")) {
                ++turnedUp;
                if (app.screen().view().cardLayer().lyingIn(Zone(bandida::ZoneKind::TurnedUp)) == 0) {
                    wrong.append(line);
                }
            }
        });
        app.deal(bandida::kind(), players, 5);
        Random random{5};
        for (app.playOut(); !app.isOver();) {
            app.act(random);
        }
        QCOMPARE(wrong.join(u'\n'), "");
        QCOMPARE_GT(turnedUp, 10);
    }

    void aMinimisedTableWaits() {
        const AppFixture app({"--lang", "en"});
        app.deal(staged(bandida::kind(), {2, true}, 2, "3", "steal").transcript(), personAndBots(2));
        app.window().showMinimized();
        app.pass(60'000);
        QCOMPARE(app.session().moveCount(), 1U);
        app.window().showNormal();
        app.playOut();
        QCOMPARE_GT(app.session().moveCount(), 1U);
    }

    void eachFrameOfAShowdownEqualsOneDrawnAfresh() {
        for (const char* language : {"en", "fa"}) {
            const AppFixture app({"--lang", language});
            app.deal(staged(unexploded_cow::kind(), {true, 3}, 2, "8 7 6 1 bomb12 5", "8 bomb12 7 5 6 pass")
                         .transcript(),
                     personAndBots(2));
            app.playOut();
            app.click("choice-1");
            int frames = 0;
            for (; app.queueState() == AnimationQueue::State::Playing; ++frames) {
                app.pass(130);
                const QImage shown = shownIn(app.window());
                QVERIFY(lookAlike(paintedAfresh(app.window()), shown));
            }
            QVERIFY(app.table().isOnStage() && frames > 30);
        }
    }

    void theLanguageSwitchesInTheMiddleOfAnAnimation() {
        const AppFixture app({"--lang", "en"});
        app.deal(bandida::kind(), personAndBots(3), 5);
        while (app.table().log().rowCount() == 0) {
            app.pass(1000);
        }
        app.pass(50);
        QCOMPARE(app.queueState(), AnimationQueue::State::Playing);
        QCOMPARE(app.find<Button>("language")->label(), "فارسی");
        app.click("language");
        QCOMPARE(app.window().layoutDirection(), Qt::RightToLeft);
        QCOMPARE(app.find<Button>("language")->label(), "English");
        QVERIFY(app.table().log().index(0).data().toString().startsWith("گاوها پخش شدند"));
        QCOMPARE(app.screen().view().seatViews().scene(Seat{1}).name, isolated("کاکلی"));
        QCOMPARE(digits(1405), "۱۴۰۵");
        app.playOut();
        QCOMPARE(differenceFromView(app), "");
    }
};

GAVESTAN_SUITE(table, TableTest)

} // namespace gavestan::test

#include "table_test.moc"
