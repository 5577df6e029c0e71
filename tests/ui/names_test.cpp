#include "core/bandida/kind.h"
#include "tests/support/scenes.h"
#include "tests/support/test_main.h"
#include "ui/words/record_seats.h"

#include <QLoggingCategory>
#include <QScopeGuard>
#include <QTest>

namespace gavestan::test {

class NamesTest : public Suite {
    Q_OBJECT

    static inline QStringList drawn;

private slots:
    void aNameHasUpTo24CharactersAsAReaderCountsThem() {
        for (const QString character : {"a", "بِ", "🐄", "कि"}) {
            QCOMPARE(shortened(character.repeated(40)), character.repeated(24));
        }
    }

    void namesThatAreDrawnAlikeAreOnePerson_data() {
        QTest::addColumn<QString>("one");
        QTest::addColumn<QString>("other");
        QTest::newRow("Arabic letters, spacing") << "علي  كريمي" << "علی‌کریمی";
        QTest::newRow("case") << " SARA" << "sara";
        QTest::newRow("digits") << "نیکی۲" << "نیکی٢";
        QTest::newRow("heh with hamza") << "خال\u06C0" << "خال\u0647\u0654";
        QTest::newRow("yeh with hamza") << "ر\u0626یس" << "ر\u06CC\u0654یس";
        QTest::newRow("Urdu heh") << "\u06C1ما" << "هما";
        QTest::newRow("tatweel") << "ســارا" << "سارا";
        QTest::newRow("vowel marks") << "مُحَمَّد" << "محمد";
        QTest::newRow("presentation forms") << "\uFEB3\uFE8E\uFEAD\uFE8D" << "سارا";
        QTest::newRow("a composed accent") << "Jos\u00E9" << "Jose\u0301";
    }

    void namesThatAreDrawnAlikeAreOnePerson() {
        QFETCH(const QString, one);
        QFETCH(const QString, other);
        QCOMPARE(comparableName(one), comparableName(other));
    }

    void namesThatAreDrawnDifferentlyAreTwo() {
        for (const auto& [one, other] : {std::pair("آرش", "ارش"), std::pair("José", "Jose"),
                                         std::pair("किरण", "कारण"), std::pair("ـ", "")}) {
            QCOMPARE_NE(comparableName(one), comparableName(other));
        }
    }

    void lookAlikesWhoAreAlreadyStoredStayTwo() {
        AppFixture app({});
        QVERIFY(writeFile(app.dataFolder() + "/settings.ini",
                          "[people]\na\\name=نیکی۲\nb\\name=نیکی٢\n[table]\nchairs=b, a\n"));
        app.restart({"--pace", "instant"});
        People& people = app.people();
        QCOMPARE(listedAs(people, "نیکی۲").id, "a");
        QCOMPARE(listedAs(people, "نیکی٢").id, "b");
        app.click("book");
        app.clickRow("people", 1);
        app.click("rename");
        app.click("person-lion");
        app.click("sit");
        QVERIFY(people.withId("b")->portrait == Portrait::Lion);
        QVERIFY(people.withId("a")->portrait == Portrait::Sun);

        const Record game =
            newGame(bandida::kind(), {2, true}, seatsOf(playersAt(app.settings().setUp()))).record;
        people.remove("b");
        QCOMPARE(playersOf(game, people.family())[Seat{0}].id, "b");
    }

    void aNameKeepsItsOwnDirectionWhereverItIsDrawn() {
        const QString name = "Nilo Jr.";
        AppFixture app({"--lang", "fa", "--pace", "instant"});
        tourScenes(app, {name, name + "!", name + "?"}, [&](const QString& /*scene*/) {
            QLoggingCategory::setFilterRules("gavestan.drawn.debug=true");
            const QtMessageHandler usual = qInstallMessageHandler(
                [](QtMsgType, const QMessageLogContext&, const QString& text) { drawn.append(text); });
            for (CachedDrawing* cached : app.window().findChildren<CachedDrawing*>()) {
                cached->redraw();
            }
            app.window().grab();
            qInstallMessageHandler(usual);
            QLoggingCategory::setFilterRules({});
        });
        const QStringList withTheName = drawn.filter(name);
        QCOMPARE_GT(withTheName.size(), 100);
        static const QRegularExpression isolate(QStringLiteral("\u2068[^\u2069]*\u2069"));
        for (const QString& text : withTheName) {
            QVERIFY2(!QString(text).remove(isolate).contains(name), qPrintable(text));
        }
    }
};

GAVESTAN_SUITE(names, NamesTest)

} // namespace gavestan::test

#include "names_test.moc"
