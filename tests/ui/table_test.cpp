#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "tests/ui/table_checks.h"
#include "ui/bandida/pieces.h"
#include "ui/bandida/presenter.h"
#include "ui/unexploded_cow/pieces.h"

#include <QStandardItemModel>
#include <QTest>

namespace gavestan::test {

class TableTest : public QObject {
    Q_OBJECT

    static int showing(const Sitting& sitting, const QString& art) {
        return static_cast<int>(
            std::ranges::count_if(sitting.window().findChildren<CardWidget*>(), [&](const CardWidget* card) {
                return card->isVisible() && card->appearance().look.art == art;
            }));
    }

    /// All that can be seen, step by step, from the deal until the person is first asked.
    static QStringList filmOf(Sitting& sitting, const Transcript& game, const Cast& cast) {
        QStringList film;
        const QObject camera;
        connect(&sitting.screen().queue(), &AnimationQueue::stepBegan, &camera, [&](const Step& step) {
            const QModelIndex bot = sitting.table().seats().index(0);
            film.append(sitting.table().line() + QString::number(step.length()) +
                        bot.data(SeatModel::ArtRole).toString() + bot.data(SeatModel::RemarkRole).toString());
        });
        sitting.deal(game, cast);
        sitting.playOut();
        return film;
    }

private slots:
    void cardsFollowAnyModel() {
        using bandida::Place;
        const Zone pile(Place::Pile, Seat{0});
        QStandardItemModel cards;
        auto* card = new QStandardItem;
        card->setData(QVariant::fromValue(pile), CardModel::ZoneRole);
        cards.appendRow(card);

        CardLayer layer(cards, nullptr);
        layer.setZones(bandida::presenter(), bandida::presenter().layout({2, {}, {1, true}}).zones);
        const CardWidget& widget = *layer.widgetFor(0);
        QCOMPARE(widget.appearance().look.art, "card-back");
        const QPointF start = widget.appearance().pose.centre;

        layer.beginStep({.duration = 100});
        card->setData(QVariant::fromValue(Zone(Place::TurnedUp)), CardModel::ZoneRole);
        card->setData(QVariant::fromValue(FaceCode(bandida::Cow::Bull)), CardModel::FaceRole);
        layer.showProgress(0);
        QCOMPARE(layer.lyingIn(pile), 1);
        layer.showProgress(40);
        QCOMPARE(widget.appearance().look.art, "card-back");
        QCOMPARE_NE(widget.appearance().pose.centre, start);
        QCOMPARE(layer.lyingIn(pile) + layer.lyingIn(Zone(Place::TurnedUp)), 0);
        layer.showProgress(60);
        QCOMPARE(widget.appearance().look.art, "card-bull");
        layer.endStep();
        QCOMPARE(layer.lyingIn(Zone(Place::TurnedUp)), 1);

        cards.removeRow(0);
        QCOMPARE(layer.lyingIn(Zone(Place::TurnedUp)), 0);
    }

    void withReducedMotionNothingTravels() {
        Sitting sitting({"--lang", "en"});
        sitting.settings().set(&Preferences::reducedMotion, true);
        sitting.deal(staged(bandida::kind(), {2, true}, 2, "3", "leave leave").transcript(),
                     personAndBots(2));
        sitting.click("choice-0");
        const auto bandit = [&] {
            return sitting.screen().view().cardLayer().whereIs(Zone(bandida::Place::OnTheCow),
                                                               faceOf(bandida::Piece::Bandit));
        };
        sitting.pass(30);
        const QRectF early = bandit();
        sitting.pass(400);
        QVERIFY(!early.isEmpty());
        QCOMPARE(bandit(), early);
    }

    void oneSettingTurnsTheMemoryAidsOff() {
        Sitting sitting({"--lang", "en"});
        sitting.deal(staged(bandida::kind(), {2, true}, 2, "3 1 1 1 1 3", "leave leave").transcript(),
                     personAndBots(2));
        QCOMPARE(showing(sitting, "card-golden-cow"), 2);
        QCOMPARE(showing(sitting, "token-lasso"), 4);
        const std::vector<MemoryAids::Unseen> unseen{{FaceCode(bandida::Cow::Ordinary), 7},
                                                     {FaceCode(bandida::Cow::Bull), 5},
                                                     {FaceCode(bandida::Cow::Golden), 1}};
        QVERIFY(sitting.table().aids().unseen == unseen);

        sitting.click("settings");
        sitting.click("aids-1");
        sitting.click("done");
        QCOMPARE(showing(sitting, "card-golden-cow") + showing(sitting, "token-lasso"), 0);
        QVERIFY(sitting.screen().view().tableLayout().unseen.isEmpty());
    }

    void unseenCardsLeaveOutTheOwnHandAndTheUsedPile() {
        Sitting sitting({"--lang", "en"});
        sitting.deal(staged(unexploded_cow::kind(), {true, 3}, 2, "8 8 1 1 8 2 2 2 3 3", "8 8 pass pass 2")
                         .transcript(),
                     personAndBots(2));
        const auto& unseen = sitting.table().aids().unseen;
        QCOMPARE(unseen.at(7).count, 1);
        QVERIFY2(unseen.at(1).count == 4, "the rival's twos are hidden, in hand and face down alike");
        QCOMPARE(showing(sitting, "card-number"), 4 + 2);
    }

    void aBotsHandChangesNeitherItsTimingNorItsFace() {
        Sitting sitting({"--lang", "en"});
        const Cast cast({{{}, Portrait::Goat, Level::Medium}, {"Sara"}});
        const auto film = [&](const QString& hands) {
            const QStringList steps =
                filmOf(sitting, staged(unexploded_cow::kind(), {true, 3}, 2, hands).transcript(), cast);
            return steps.mid(1); // the first begins on the game before
        };
        const QStringList forced = film("5 5 5 5 1 2 3 4");
        QVERIFY(forced.size() > 10);
        QCOMPARE(film("bomb12 8 defuser 7 1 2 3 4"), forced);
    }

    void theLanguageSwitchesInTheMiddleOfAnAnimation() {
        Sitting sitting({"--lang", "en"});
        sitting.deal(bandida::kind(), personAndBots(3), 5);
        sitting.pass(1000);
        sitting.pass(100);
        QCOMPARE(sitting.find<Button>("language")->label(), "فارسی");
        sitting.click("language");
        QCOMPARE(sitting.window().layoutDirection(), Qt::RightToLeft);
        QCOMPARE(sitting.find<Button>("language")->label(), "English");
        QVERIFY(sitting.table().log().index(0).data().toString().startsWith("گاوها پخش شدند"));
        QCOMPARE(sitting.screen().view().seatViews().scene(Seat{1}).name, isolated("کاکلی"));
        QCOMPARE(digits(1405), "۱۴۰۵");
        sitting.playOut();
        QCOMPARE(differenceFromView(sitting), "");
    }
};

GAVESTAN_SUITE(table, TableTest)

} // namespace gavestan::test

#include "table_test.moc"
