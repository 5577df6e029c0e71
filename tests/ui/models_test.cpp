#include "core/bots/bot.h"
#include "core/store/qt_text.h"
#include "tests/support/app_fixture.h"
#include "tests/support/every_table.h"
#include "tests/support/test_main.h"
#include "ui/bandida/pieces.h"
#include "ui/kit/theme.h"
#include "ui/model/casting.h"

#include <QAbstractItemModelTester>
#include <QFile>
#include <QTest>

namespace gavestan::test {

class ModelsTest : public QObject {
    Q_OBJECT

    /// Acts out a random game on `table`, and compares it with the view after every move.
    static void actOut(TableModel& table, const GameUi& ui, const Transcript& opening, Viewpoint viewpoint) {
        const Players players = personAndBots(opening.seatCount);
        PlayedGame game(opening);
        Random random{static_cast<std::uint64_t>(opening.deal)};
        table.reset(players, {}, {});
        table.log().reset({});
        for (std::size_t shown = 0; game.moveCount() < 90;) {
            const Narration narration(ui, players, game.view(viewpoint));
            for (const Step& step : narration.from(std::exchange(shown, narration.view().eventCount))) {
                step.applyTo(table);
            }
            QVERIFY(table.picture() == narration.picture());
            if (!game.toMove()) {
                break;
            }
            QVERIFY(!game.play(random.pick(game.view(Viewpoint::allCardsUp())->legal)));
        }
    }

private slots:
    void initTestCase() { setLanguage(Language::English); }

    void theStepsLeadToThePictureAtEveryTable() {
        TableModel table;
        for (const GameUi& ui : allGameUis()) {
            for (const Transcript& opening : everyTable(ui.kind)) {
                actOut(table, ui, opening,
                       opening.seatCount % 2 == 0 ? Viewpoint::of(Seat{1}) : Viewpoint::spectator());
            }
        }
    }

    void theTablesModelsKeepQtsContract() {
        TableModel table;
        const QAbstractItemModelTester cards(&table.cards());
        const QAbstractItemModelTester seats(&table.seats());
        const QAbstractItemModelTester log(&table.log());
        for (const GameUi& ui : allGameUis()) {
            actOut(table, ui, {&ui.kind, ui.kind.preset(Preset::Family, 3), 3, DealNumber{9}},
                   Viewpoint::of(Seat{}));
            table.retranslate();
            table.cards().offer(table.cards().index(0).data(CardModel::ZoneRole).value<Zone>());
            QVERIFY(table.cards().setData(table.cards().index(0), Qt::Checked, Qt::CheckStateRole));
        }
    }

    void aCardThatTurnsFaceDownLosesItsFaceAndItsId() {
        const Zone up(bandida::ZoneKind::TurnedUp);
        CardModel cards;
        cards.add(up, bandida::faceOf(bandida::Cow::Golden));
        const QVariant id = cards.index(0).data(CardModel::IdRole);
        QVERIFY2(!cards.setData(cards.index(0), Qt::Checked, Qt::CheckStateRole), "it has not been offered");
        cards.move({up, Zone(bandida::ZoneKind::Deck)});
        QVERIFY(!cards.index(0).data(CardModel::FaceRole).isValid());
        QCOMPARE_NE(cards.index(0).data(CardModel::IdRole), id);
    }

    void oneNameIsOnePerson() {
        PeopleModel people;
        const QAbstractItemModelTester tester(&people);
        const Person ali = people.remember("علی کاظمی", Portrait::Boy);
        QCOMPARE(people.remember(" علي  كاظمي", Portrait::Lion).id, ali.id);
        QCOMPARE(people.remember("Sara", Portrait::Girl).id, people.remember("sara", Portrait::Girl).id);
        QCOMPARE(people.rowCount(), 3);
        QCOMPARE(people.index(0).data().toString(), isolated("علی کاظمی"));
        QCOMPARE(people.index(0).data(PeopleModel::ArtRole).toString(), "person-lion");
        QCOMPARE(people.index(2).data().toString(), isolated("Guest"));
    }

    void aNameStaysText() {
        const GameUi& ui = allGameUis().front();
        const PlayedGame game(
            {&ui.kind, ui.kind.preset(Preset::Family, 2), 2, DealNumber{}, Seat{0}, {}, {}});
        const Players players({{"%2 <b>&%Ln"}, {"Dara"}});
        QVERIFY(Narration(ui, players, game.view(Viewpoint::of(Seat{})))
                    .prompt()()
                    .startsWith(isolated("%2 <b>&%Ln")));
        QCOMPARE(players.names(allSeats(2)), isolated("%2 <b>&%Ln") + " and " + isolated("Dara"));
        QCOMPARE(plainName(QString("a\x1b[2J\nb") + QChar(0x202E)), "a [2J b");
    }

    void aRecordsBotKeepsItsAnimalInEitherLanguage() {
        for (const Language language : {Language::Persian, Language::English}) {
            setLanguage(language);
            for (const Portrait animal : botPortraits()) {
                const Players players =
                    playersOf({{.options = {}, .seatCount = 1}, {{portraitTitle(animal), "hard"}}}, {});
                QVERIFY(players[Seat{0}] == (Player{{}, animal, Level::Hard}));
            }
        }
    }

    void everyPortraitAndSoundIsEmbedded() {
        for (const Portrait portrait : botPortraits() + peoplePortraits()) {
            for (const Mood mood : {Mood::Calm, Mood::Glad, Mood::Dismayed}) {
                QVERIFY2(QFile::exists(":/art/" + portraitArt(portrait, mood) + ".svg"),
                         qPrintable(portraitArt(portrait, mood)));
            }
        }
        for (const QString& sound : toQStringList(soundNames)) {
            QVERIFY2(QFile::exists(":/sounds/" + sound + ".wav"), qPrintable(sound));
        }
    }
};

GAVESTAN_SUITE(models, ModelsTest)

} // namespace gavestan::test

#include "models_test.moc"
