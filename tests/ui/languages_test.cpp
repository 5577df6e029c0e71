#include "core/bandida/kind.h"
#include "tests/support/every_table.h"
#include "tests/support/people_steps.h"
#include "tests/support/phone_room.h"
#include "tests/support/scenes.h"
#include "tests/support/solo_steps.h"
#include "tests/support/test_main.h"
#include "tests/support/words_drawn.h"
#include "ui/kit/sprites.h"

#include <QRegularExpression>
#include <QTest>

namespace gavestan::test {

/// All that is addressed to one person is in their language, digits and register.
class LanguagesTest : public Suite {
    Q_OBJECT

    static constexpr TextPreferences politePersian{.language = Language::Persian, .isPolite = true};

    static Player grandmother() { return person("مادربزرگ", Portrait::Grandmother, politePersian); }

    static QStringList linesDrawn(const AppFixture& app) {
        Sprites::instance().clear(); // or a card's words are not drawn again
        return wordsDrawn(app).split(u'\n');
    }

    /// The language button names the other language in that language, and a key goes by what is on its cap.
    static QStringList notForTheGrandmother(QStringList lines) {
        static const QRegularExpression allowed(QStringLiteral(R"(English|(Ctrl\+|Alt\+|⌘)\S+|F\d+|Esc)"));
        static const QRegularExpression latin(QStringLiteral("[A-Za-z0-9]"));
        static const QRegularExpression familiar(QStringLiteral(
            "(^| )(تو|توست|خودت|داری|کنی|کمندت|کارت‌هایت|بگذار|بدزد|بینداز|بگیر|بزن|کن|بده|بردی)([ .،؛:؟!]|$)"));
        lines.replaceInStrings(allowed, {});
        return lines.filter(latin) + lines.filter(familiar);
    }

    static QStringList notForAnEnglishReader(QStringList lines) {
        static const QRegularExpression persian(QStringLiteral(R"([\x{0600}-\x{06ff}])"));
        return lines.replaceInStrings("فارسی", "").filter(persian);
    }

    /// Each game with and without weather and sides. Seat 1 is the reader's.
    static QList<Transcript> tables() {
        QList<Transcript> tables;
        for (const GameKind* kind : allGames()) {
            tables.append({kind, kind->preset(Preset::Family, 4), 4, DealNumber{7}, Seat{0}});
            tables.append(tables.last());
            tables.last().week = shuffledWeek(DealNumber{7});
            tables.last().sides = sidesOf(2, 2);
        }
        return tables;
    }

    void note(const QString& scene, const QStringList& faults) {
        ++m_scenes;
        for (const QString& fault : faults) {
            qInfo().noquote() << scene << fault;
            ++m_faults;
        }
    }

    int m_scenes = 0;
    int m_faults = 0;

private slots:
    void init() override {
        Suite::init();
        m_scenes = m_faults = 0;
    }

    void theCheckFindsLatinLettersLatinDigitsAndTheFamiliar() {
        QCOMPARE(notForTheGrandmother({"Hint", "جمع 12", "کمند بینداز", "کمند بیندازید", "English"}).size(),
                 3);
    }

    void aTurnAtAMixedTableIsAllInItsPersonsLanguage_data() {
        QTest::addColumn<bool>("isPersian");
        QTest::newRow("Persian among English") << true;
        QTest::newRow("English among Persian") << false;
    }

    void aTurnAtAMixedTableIsAllInItsPersonsLanguage() {
        QFETCH(const bool, isPersian);
        const AppFixture app(instantFlags(isPersian ? "en" : "fa"));
        const Players players({person(isPersian ? "بابا" : "Baba"),
                               isPersian ? grandmother() : person("Dara", Portrait::Boy, {Language::English}),
                               botIn(Seat{2}, Level::Easy), botIn(Seat{3}, Level::Easy)});
        const auto check = [&](const QString& scene) {
            QStringList lines = linesDrawn(app);
            lines.removeOne(Tr::tr("Everyone else, look away!")); // which is for the others
            note(scene, (isPersian ? notForTheGrandmother : notForAnEnglishReader)(lines));
        };
        for (const Transcript& table : tables()) {
            app.deal(table, players);
            app.playOut();
            Random random{1};
            for (int turns = 0; turns < 2; app.act(random)) {
                QVERIFY(!app.isOver());
                if (app.turn().awaitedPerson() == Seat{1}) {
                    check("handover");
                } else if (app.turn().isAsking() && app.session().toMove() == Seat{1}) {
                    ++turns;
                    check("turn");
                    app.click("hint");
                    check("hint");
                    for (const char* button : {"why", "menu", "rules"}) {
                        app.click(button);
                        check(button);
                        app.press(Qt::Key_Escape);
                    }
                }
            }
        }
        QCOMPARE_GE(m_scenes, 40);
        QCOMPARE(m_faults, 0);
    }

    void everyScreenOfSomebodyAloneIsInTheirLanguage() {
        AppFixture app(instantFlags("en"));
        const Player her = grandmother();
        app.people().store({her.id, her.name, her.portrait, politePersian});
        app.settings().setCompany({her.id});
        const auto check = [&](const QString& scene) {
            const Players audience = app.window().shell().navigator.audience();
            if (audience.people().size() == 1 && audience[audience.people().front()].id == her.id) {
                note(scene, notForTheGrandmother(linesDrawn(app)));
            }
        };
        for (const GameKind* kind : allGames()) {
            app.click("learn");
            app.click("learn-" + idOf(*kind));
            for (app.playOut(); !app.isOver(); app.followTheHand()) {
                check("lesson");
            }
            check("lesson-end");
            app.click("again");
            Random random{1};
            for (app.playOut(); !app.isOver();) {
                app.act(random);
            }
            check("results");
            for (const char* button : {"more", "review", "done"}) {
                app.click(button);
                check(button);
            }
            app.press(Qt::Key_Escape);
            app.click("go-home");
        }
        Players six = personAndBots(mostSeats);
        six.replace(Seat{0}, her);
        app.click("set-up");
        tourWeatherScenes(app, six, check);
        tourSoloScenes(app, check);
        QCOMPARE_GE(m_scenes, 70);
        QCOMPARE(m_faults, 0);
    }

    void herQuestionStandsAtHerOwnSeat() {
        const AppFixture app(instantFlags());
        app.deal(bandida::kind(), familyAndBots(3, 4), 7);
        Random random{1};
        for (app.playOut(); !app.isOver(); app.act(random)) {
            const TableLayout& layout = app.screen().view().tableLayout();
            QVERIFY(layout.seats[*app.session().toMove()].tray.contains(layout.prompt));
        }
    }

    void theLanguageButtonChangesTheWordsThatAreShowing() {
        const AppFixture app(instantFlags("en"));
        const Player her = grandmother();
        app.people().store({her.id, her.name, her.portrait, politePersian});
        app.settings().setCompany({her.id});
        app.click("learn");
        app.click("learn-bandida");
        QCOMPARE(notForTheGrandmother(linesDrawn(app)), QStringList());
        app.click("language");
        QCOMPARE(notForAnEnglishReader(linesDrawn(app).replaceInStrings(her.name, "")), QStringList());
        QCOMPARE(app.window().layoutDirection(), Qt::LeftToRight);
    }
};

GAVESTAN_SUITE(languages, LanguagesTest)

} // namespace gavestan::test

#include "languages_test.moc"
