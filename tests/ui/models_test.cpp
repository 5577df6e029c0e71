#include "core/bandida/kind.h"
#include "core/bots/bot.h"
#include "core/records/qt_text.h"
#include "tests/support/app_fixture.h"
#include "tests/support/every_table.h"
#include "tests/support/test_main.h"
#include "ui/bandida/pieces.h"
#include "ui/kit/theme.h"
#include "ui/present/game_wording.h"
#include "ui/present/people_model.h"
#include "ui/words/record_seats.h"

#include <QAbstractItemModelTester>
#include <QFile>
#include <QTest>

namespace gavestan::test {

class ModelsTest : public Suite {
    Q_OBJECT

    /// Acts out a random game on `table`, and compares it with the view after every move.
    static void actOut(TableModel& table, const GameUi& ui, const Transcript& opening, Viewpoint viewpoint) {
        Players players = personAndBots(opening.seatCount);
        players.setSides(opening.sides);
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

    void aCardThatTurnsFaceDownIsLikeAnyOtherInEveryRole() {
        const Zone up(bandida::ZoneKind::TurnedUp);
        const auto afterTurningDown = [&](bandida::Cow cow) {
            CardModel cards;
            cards.add(up, bandida::faceOf({cow, Weather::Sun}));
            cards.move({up, Zone(bandida::ZoneKind::Deck)});
            QVariantList roles;
            for (int role = 0; role < Qt::UserRole + 100; ++role) {
                roles.append(cards.index(0).data(role));
            }
            return roles;
        };
        QVERIFY(afterTurningDown(bandida::Cow::Golden) == afterTurningDown(bandida::Cow::Bull));
    }

    void aCardThatIsNotOfferedCannotBeChosen() {
        CardModel cards;
        cards.add(Zone(bandida::ZoneKind::TurnedUp), bandida::faceOf({bandida::Cow::Golden, Weather::Sun}));
        QVERIFY(!cards.setData(cards.index(0), Qt::Checked, Qt::CheckStateRole));
    }

    void thePeoplesModelListsThoseWithNamesAndThenTheGuest() {
        People people;
        PeopleModel model(people);
        const QAbstractItemModelTester tester(&model);
        const Person ali = remember(people, "علی کاظمی", Portrait::Lion);
        QCOMPARE(listedAs(people, " علي  كاظمي").id, ali.id);
        remember(people, "Sara", Portrait::Girl);
        people.remove(remember(people, "Dara", Portrait::Boy).id);
        people.store(Person::newGuest(2));
        QCOMPARE(model.rowCount(), 3);
        QCOMPARE(model.index(0).data().toString(), isolated("علی کاظمی"));
        QCOMPARE(model.index(0).data(PeopleModel::ArtRole).toString(), "person-lion");
        QCOMPARE(model.index(2).data().toString(), isolated("Guest"));
    }

    void aNameStaysText() {
        const GameUi& ui = allGameUis().front();
        const PlayedGame game(
            {&ui.kind, ui.kind.preset(Preset::Family, 2), 2, DealNumber{}, Seat{0}, {}, {}});
        const Players players({person("%2 <b>&%Ln"), person("Dara")});
        QVERIFY(Narration(ui, players, game.view(Viewpoint::of(Seat{})))
                    .prompt()()
                    .startsWith(isolated("%2 <b>&%Ln")));
        QCOMPARE(playerNames(players, allSeats(2)), isolated("%2 <b>&%Ln") + " and " + isolated("Dara"));
        QCOMPARE(plainName(QString("a\x1b[2J\nb") + QChar(0x202E)), "a [2J b");
    }

    // These are the names that records hold, and every later release must know them.
    void aRecordsBotKeepsItsAnimalWhicheverLanguageNamedIt() {
        const QStringList names{"Kakoli", "Bozbozi", "Pashmak", "Makhmal", "Nok-tala",        "Hapoo",
                                "کاکلی",  "بزبزی",   "پشمک",    "مخمل",    "نوک‌طلا", "هاپو"};
        for (qsizetype number = 0; number < names.size(); ++number) {
            const Players players =
                playersOf({{.options = {}, .seatCount = 1}, {{names[number], "hard"}}}, {});
            QVERIFY(players[Seat{0}] == Player::animal(allCharacters.at(number % 6), Level::Hard));
        }
    }

    void eachGuestKeepsTheirIdAndNumberInARecord() {
        People people;
        const Players players = guestsAndBots({std::nullopt, std::nullopt}, people);
        QCOMPARE_NE(players[Seat{0}].id, players[Seat{1}].id);
        const Record record{{.options = {}, .seatCount = 2}, seatsOf(players)};
        QVERIFY(playersOf(record, people.family()) == players);
        QCOMPARE(playersOf(record, {})[Seat{1}].guestNumber, 2);
        QVERIFY(guestsAndBots({std::nullopt, std::nullopt}, people) == players);
    }

    void aLanguageScopeLeavesTheDefaultLocaleAlone() {
        setLanguage(Language::English);
        const LanguageScope persian(Language::Persian);
        QCOMPARE(QLocale().language(), QLocale::English);
        QCOMPARE(digits(12), "۱۲");
        QVERIFY(tableInWords(bandida::kind(), {1, true}, 3, {}).contains("۳"));
    }

    void everyPortraitIsEmbedded() {
        for (std::size_t portrait = 0; portrait < portraitNames.size(); ++portrait) {
            for (const Mood mood : {Mood::Calm, Mood::Glad, Mood::Dismayed}) {
                const QString art = portraitArt(static_cast<Portrait>(portrait), mood);
                QVERIFY2(QFile::exists(":/art/" + art + ".svg"), qPrintable(art));
            }
        }
    }
};

GAVESTAN_SUITE(models, ModelsTest)

} // namespace gavestan::test

#include "models_test.moc"
